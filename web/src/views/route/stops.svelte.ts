/** Where the journey goes, kept for each map. */
import type { Plan, Prefer, Ways } from "../../engine/generated/questions";
import { followRenames } from "../../journey/renames.svelte";
import { atlas, DEMO } from "../../store/atlas.svelte";
import { Saved } from "../../store/saved.svelte";
import { travel } from "../../store/settings.svelte";
import { namesIn } from "../../ui/format";

export interface Stop {
  /** A name or a label. Empty until one is chosen. */
  place: string;
  /** How long to stay, as typed. It counts only on the way. */
  wait?: string;
}

interface SavedRoute {
  /** From the start to the end. */
  stops: Stop[];
  avoid: string;
  prefer?: Prefer;
  /** What the first release kept in place of `prefer`. */
  shortest?: boolean;
  /** The number of the way that was tapped, in place of the best. */
  way?: number;
  /** The most to pay, as typed. */
  budget?: string;
  /** The cost of the trade-off that was tapped. It holds only for the party and orders that it was worked out for. */
  offer?: { cost: string; travel: string };
  hire: boolean;
  secrets: boolean;
}

interface History {
  past: SavedRoute[];
  future: SavedRoute[];
}

/** How many other ways are looked for. */
export const OTHER_WAYS = 3;
const MOST_UNDONE = 100;
const NOWHERE: Stop = { place: "" };
const BLANK: SavedRoute = {
  stops: [NOWHERE, NOWHERE],
  avoid: "",
  hire: false,
  secrets: false,
};
const saved = new Saved<Record<string, SavedRoute>>("routes", {
  [DEMO.id]: { ...BLANK, stops: [{ place: "Redscar Mine" }, { place: "Ammermouth" }] },
});

/** What undo and redo lead to, nearest last. */
const histories = new Saved<Record<string, History>>("route histories", {});

export function savedRoute(): Readonly<SavedRoute> {
  return saved.value[atlas.id] ?? BLANK;
}

export function changeRoute(change: Partial<SavedRoute>): void {
  if (JSON.stringify({ ...savedRoute(), ...change }) === JSON.stringify(savedRoute())) return;
  // Another journey has other ways, and the same number would mean something else.
  const changed = { ...savedRoute(), way: undefined, offer: undefined, ...change };
  histories.value[atlas.id] = { past: [...history().past, savedRoute()].slice(-MOST_UNDONE), future: [] };
  saved.value[atlas.id] = changed;
}

export function takeOffer(cost: string): void {
  const prefer = preference() === "fastest" ? "fastest" : "likely";
  changeRoute({ offer: { cost, travel: JSON.stringify(travel()) }, prefer });
}

export function history(): Readonly<History> {
  return histories.value[atlas.id] ?? { past: [], future: [] };
}

/** Undoes or redoes a change to the route. */
export function step(side: keyof History): void {
  const other = side === "past" ? "future" : "past";
  const { [side]: from, [other]: to } = history();
  const next = from.at(-1);
  if (!next) return;
  histories.value[atlas.id] = { ...history(), [side]: from.slice(0, -1), [other]: [...to, savedRoute()] };
  saved.value[atlas.id] = next;
}

export function changeStop(index: number, change: Partial<Stop>): void {
  changeRoute({
    stops: savedRoute().stops.map((stop, at) => (at === index ? { ...stop, ...change } : stop)),
  });
}

/** Fills the first empty stop; if there is none, starts a new journey here. */
export function nextStop(place: string): void {
  const empty = savedRoute().stops.findIndex((stop) => !stop.place);
  if (empty < 0) changeRoute({ stops: [{ place }, NOWHERE] });
  else changeStop(empty, { place });
}

export function preference(): Prefer {
  const { prefer, shortest } = savedRoute();
  return prefer ?? (shortest ? "shortest" : "likely");
}

export function ways(): Ways {
  const { avoid, hire, secrets } = savedRoute();
  return { avoid: namesIn(avoid), prefer: preference(), hire, secrets };
}

/** The route being planned, as the engine takes it: anew with each change to the map, and none without both ends. */
export function plan(): Plan | undefined {
  const { stops, way, budget, offer } = savedRoute();
  const [from, to] = [stops[0]?.place, stops.at(-1)?.place];
  if (!atlas.revision || !from || !to) return undefined;
  const via = stops.slice(1, -1).filter(({ place }) => place);
  const route = {
    from,
    to,
    via: via.map(({ place }) => place),
    waits: via.map(({ wait }) => wait?.trim() || 0),
    ways: ways(),
    way,
    budget: offer?.travel === JSON.stringify(travel()) ? offer.cost : budget?.trim() || null,
    alternatives: way ? OTHER_WAYS : 0,
  };
  return { travel: travel(), route };
}

followRenames(
  () => [...savedRoute().stops.map(({ place }) => place), ...namesIn(savedRoute().avoid)],
  (old, now) => {
    const follow = (name: string) => (name === old ? now : name);
    const renamed = (route: SavedRoute): SavedRoute => ({
      ...route,
      stops: route.stops.map((stop) => ({ ...stop, place: follow(stop.place) })),
      avoid: namesIn(route.avoid).map(follow).join(", "),
    });
    const { past, future } = history();
    histories.value[atlas.id] = { past: past.map(renamed), future: future.map(renamed) };
    saved.value[atlas.id] = renamed(savedRoute());
  },
);
