/** Where the journey goes, kept for each map. */
import type { Plan, Ways } from "../../engine/generated/questions";
import { atlas, DEMO } from "../../store/atlas.svelte";
import { Saved } from "../../store/saved.svelte";
import { brief } from "../../store/settings.svelte";
import { namesIn } from "../../ui/format";

export interface Stop {
  /** A name or a label. Empty until one is chosen. */
  place: string;
  /** How long to stay, as typed. It counts only on the way. */
  wait?: string;
}

interface Wishes {
  /** From the start to the end. */
  stops: Stop[];
  avoid: string;
  shortest: boolean;
  hire: boolean;
  secrets: boolean;
}

const NOWHERE: Stop = { place: "" };
const BLANK: Wishes = { stops: [NOWHERE, NOWHERE], avoid: "", shortest: false, hire: false, secrets: false };
const saved = new Saved<Record<string, Wishes>>("routes", {
  [DEMO.id]: { ...BLANK, stops: [{ place: "Redscar Mine" }, { place: "Ammermouth" }] },
});

export function wishes(): Readonly<Wishes> {
  return saved.value[atlas.id] ?? BLANK;
}

export function wish(change: Partial<Wishes>): void {
  saved.value[atlas.id] = { ...wishes(), ...change };
}

export function changeStop(index: number, change: Partial<Stop>): void {
  wish({ stops: wishes().stops.map((stop, at) => (at === index ? { ...stop, ...change } : stop)) });
}

/** Fills the first empty stop; if there is none, starts a new journey here. */
export function nextStop(place: string): void {
  const empty = wishes().stops.findIndex((stop) => !stop.place);
  if (empty < 0) wish({ stops: [{ place }, NOWHERE] });
  else changeStop(empty, { place });
}

export function ways(): Ways {
  const { avoid, shortest, hire, secrets } = wishes();
  return { avoid: namesIn(avoid), shortest, hire, secrets };
}

/** The route being planned, as the engine takes it: anew with each change to the map, and none without both ends. */
export function plan(): Plan | undefined {
  const { stops } = wishes();
  const [from, to] = [stops[0]?.place, stops.at(-1)?.place];
  if (!atlas.revision || !from || !to) return undefined;
  const via = stops.slice(1, -1).filter(({ place }) => place);
  const route = {
    from,
    to,
    via: via.map(({ place }) => place),
    waits: via.map(({ wait }) => wait?.trim() || 0),
    ways: ways(),
  };
  return { brief: brief(), route };
}
