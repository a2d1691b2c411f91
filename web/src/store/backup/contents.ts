/**
 * What a backup holds, as a zip or as a folder:
 *
 * - `maps/`, and the files beside it: maps, campaigns, parties, rules and tables, as the terminal reads them;
 * - `wayfare.toml`: the map, game, party and units in use, as the terminal's defaults;
 * - `app/`: what only the app needs, which is the manifest and the files that each map came in.
 *
 * A backup from version 0.1 has only the first of these.
 */
import type { Origin } from "../../engine/generated/questions";
import type { Edited } from "../history";
import type { Item } from "../items";

export const MAPS = "maps/";
export const APP = "app/";
export const MANIFEST = `${APP}work.json`;
export const DEFAULTS = "wayfare.toml";
/** Where a folder on disk keeps the files of what was removed in the app. */
export const REMOVED = "removed/";

/** A new field needs no new version. Any other change raises it, and every older version must still open. */
export const VERSION = 1;

export interface Manifest {
  "wayfare-backup": number;
  items: ListedItem[];
  /** The values of `typedValues` that are not as they began. */
  typed: Record<string, object>;
}

export interface ListedItem extends Pick<Item, "kind" | "id" | "name" | "inUse"> {
  /** Null for a map that could not be written. */
  path: string | null;
  /** Of the file at `path`. If a map's differs, it was changed since, and `map` no longer describes it. */
  digest?: string;
  map?: { origin: Origin; edited: Edited; files: { name: string; path: string }[] };
}

/** The files of a backup, by their paths in it. */
export type Tree = Map<string, Blob>;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
