/** Restoring what was typed: the game, the party, routes and the like. A browser has only one of each. */
import { newNamesIn, type Naming } from "../library";
import { typedValues, type Saved } from "../saved.svelte";

type Fields = Record<string, unknown>;

export interface Renamed {
  /** The id that each of the backup's maps has here, by the one that it had. */
  ids: Map<string, string>;
  /** Those of them that this browser did not have before. */
  added: Set<string>;
  namings: Naming[];
}

/** One value in which this browser and the backup differ. */
export interface Difference {
  saved: Saved<object>;
  theirs: Fields;
}

/** Takes the backup's values where nothing was typed here, and what it has for new maps. Gives the rest. */
export function restoreTyped(typed: Record<string, object>, { ids, added, namings }: Renamed): Difference[] {
  return Object.entries(typedValues).flatMap(([key, saved]) => {
    if (!Object.hasOwn(typed, key)) return [];
    const value = withIds(typed[key], ids) as Fields;
    const theirs = { ...value, ...newNamesIn({ value, fileFields: saved.fileFields }, namings) };
    saved.value = merged(saved.value as Fields, theirs, saved.isChanged ? added : undefined);
    const differs = JSON.stringify(merged(saved.value as Fields, theirs)) !== JSON.stringify(saved.value);
    return differs ? { saved, theirs } : [];
  });
}

/** Takes the backup's values after all, and gives a function that undoes that. */
export function preferBackup(differences: Difference[]): () => void {
  const before = differences.map(({ saved }) => [saved, saved.value] as const);
  for (const { saved, theirs } of differences) saved.value = merged(saved.value as Fields, theirs);
  return () => before.forEach(([saved, value]) => (saved.value = value));
}

/** `theirs` laid over `ours`; or only what it keeps under one of the keys `only`, at any depth. */
function merged(ours: Fields, theirs: Fields, only?: Set<string>): Fields {
  const fields = Object.entries(theirs).flatMap(([key, value]): [string, unknown][] => {
    const own = ours[key];
    if (only?.has(key)) return [[key, value]];
    if (isFields(own) && isFields(value)) return [[key, merged(own, value, only)]];
    return only ? [] : [[key, value]];
  });
  return { ...ours, ...Object.fromEntries(fields) };
}

/** What belongs to a map is kept under the map's id. */
function withIds(value: unknown, ids: Map<string, string>): unknown {
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, held]) => [ids.get(key) ?? key, withIds(held, ids)]),
  );
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
