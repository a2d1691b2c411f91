import type { Hint } from "../engine/generated/answers";

/** How to follow each of the engine's hints here. */
export const HINTS: Record<Hint, string> = {
  scale: "The `Maps` tab sets the scale.",
  terrain: "The `Maps` tab asks what each terrain is.",
  reading: "The `Maps` tab shows how the map was read, and corrects it.",
  trace: "Use `Start from a picture` in the `Maps` tab.",
  date: "`Setting out on` says when you travel.",
  start: "`Setting out on` gives it.",
  "own-map":
    "Open your own map or list of distances in the `Maps` tab. With no map, type the miles in the `Trip` tab.",
  hire: "Tick `Hire passage` under More options.",
  secrets: "Tick `Secret ways` under More options to try them.",
  waits: "Type each wait beside its stop.",
  route: "Plan it as a route to see why not.",
  odds: "`The odds` says how often.",
  climate: "A date or a `Climate` rolls the weather too.",
  "trade-offs": "`Time and money` sets them side by side.",
  budget: "Tap one to take it.",
  way: "Tap a way to take it.",
  guide: "For a guide, type `guided` under Other conditions.",
  seed: "That number as the `Seed` rolls the same again.",
  feats: "Choose another `Game`, or one of this game’s feats in the `Checks` tab.",
  "house-rules": "The `Rules` tab starts house rules.",
  explain: "Tap a figure with a dotted line under it to see more.",
  game: "Choose a `Game` to see its answer in full.",
};
