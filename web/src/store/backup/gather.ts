/** All of the user's work, laid out as a backup's files. */
import type { Problem, Source } from "../../engine/generated/answers";
import { problemsAbout } from "../../engine/refusal";
import { atlas } from "../atlas.svelte";
import { digest } from "../digest";
import { isDemo, items, type Item } from "../items";
import { draftOf, editsOf, filesOf } from "../maps";
import { freeName, safeName } from "../names";
import { typedValues } from "../saved.svelte";
import { settings } from "../settings.svelte";
import { APP, DEFAULTS, MANIFEST, MAPS, VERSION, type ListedItem, type Manifest } from "./contents";

export interface Entry {
  path: string;
  contents: Blob;
  digest: string;
  /** What it is the terminal's file of. */
  item?: Item;
}

/** Says whether a file with this digest may lie at this path. */
type MayUse = (path: string, digest: string) => Promise<boolean>;

/** `problems` says why a map is there only as the files that it came in. */
export async function gather(
  mayUse: MayUse = async () => true,
): Promise<{ entries: Entry[]; problems: Problem[] }> {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  const listed: ListedItem[] = [];
  const taken = [{ name: DEFAULTS }];

  async function place(item: Item, { name, text }: Source): Promise<Entry> {
    const contents = await remembered(`${item.kind} ${item.id}`, text, () => hashed(text));
    for (;;) {
      const path = freeName((item.kind === "map" ? MAPS : "") + safeName(name), taken);
      taken.push({ name: path });
      if (await mayUse(path, contents.digest)) return { ...contents, path, item };
    }
  }

  // Other files refer to rules by name, so rules have the first pick of names.
  for (const item of items().toSorted((a, b) => Number(b.kind === "rules") - Number(a.kind === "rules"))) {
    if (isDemo(item) && (await draftOf(item.id)) === null) continue;
    const file = await item.file().catch((error: unknown) => {
      problems.push(...problemsAbout(`${item.name} is kept only as the files that it came in`, error));
    });
    const entry = file && (await place(item, file));
    if (entry) entries.push(entry);
    const { kind, id, name, inUse } = item;
    const map = kind === "map" ? await describeMap(id, entries) : undefined;
    listed.push({ kind, id, name, inUse, path: entry?.path ?? null, digest: entry?.digest, map });
  }

  const changed = Object.entries(typedValues).filter(([, saved]) => saved.isChanged);
  const typed = Object.fromEntries(changed.map(([key, { value }]) => [key, value]));
  const manifest: Manifest = { "wayfare-backup": VERSION, items: listed, typed };
  entries.push(
    { path: DEFAULTS, ...(await hashed(defaults(listed))) },
    { path: MANIFEST, ...(await hashed(JSON.stringify(manifest, null, 1))) },
  );
  return { entries, problems };
}

/** Adds the files that the map came in to `entries`. */
async function describeMap(id: string, entries: Entry[]): Promise<ListedItem["map"]> {
  const origin = atlas.maps.find((map) => map.id === id)?.origin;
  if (!origin) return undefined;
  const originals = await remembered(`originals ${id}`, JSON.stringify(origin), async () =>
    Promise.all(
      (await filesOf(id)).map(async ({ name, bytes }, index) => ({
        name,
        path: `${APP}${safeName(id)}/${index + 1}-${safeName(name)}`,
        ...(await hashed(bytes as Uint8Array<ArrayBuffer>)),
      })),
    ),
  );
  entries.push(...originals);
  return { origin, edited: await editsOf(id), files: originals.map(({ name, path }) => ({ name, path })) };
}

/** The text of a `wayfare.toml`. A JSON string is a TOML string too. */
function defaults(listed: ListedItem[]): string {
  const inUse = (wanted: Item["kind"]) => listed.find(({ kind, inUse }) => inUse && kind === wanted)?.path;
  const { rules, party, units } = settings.value;
  const options = {
    map: inUse("map"),
    rules: inUse("rules") ?? rules,
    party: inUse("party") ?? party.trim(),
    calendar: inUse("calendar"),
    units,
  };
  const given = Object.entries(options).filter(([, value]) => value);
  return given.map(([option, value]) => `${option} = ${JSON.stringify(value)}\n`).join("");
}

async function hashed(part: BlobPart): Promise<Pick<Entry, "contents" | "digest">> {
  const contents = new Blob([part]);
  return { contents, digest: await digest(contents) };
}

/** A folder on disk is gathered after every change, and most of it is as before. */
const memory = new Map<string, { version: string; value: unknown }>();

async function remembered<T>(key: string, version: string, make: () => Promise<T>): Promise<T> {
  const known = memory.get(key);
  if (known?.version === version) return known.value as T;
  const value = await make();
  memory.set(key, { version, value });
  return value;
}
