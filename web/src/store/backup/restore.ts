/** Bringing a backup's work into this browser, beside whatever is here. Nothing is replaced. */
import { kindOf, textOf } from "../../engine/client.svelte";
import type { Problem } from "../../engine/generated/answers";
import { problemsAbout } from "../../engine/refusal";
import type { RawFile } from "../../engine/worker";
import { counted } from "../../ui/format";
import { toast } from "../../ui/toast.svelte";
import { atlas } from "../atlas.svelte";
import { campaigns } from "../campaigns.svelte";
import { digest } from "../digest";
import { items, type Item } from "../items";
import { addFiles, type LibraryFile } from "../library";
import { APP, baseName, DEFAULTS, MANIFEST, REMOVED, VERSION } from "./contents";
import type { ListedItem, Manifest, Tree } from "./contents";
import { preferBackup, restoreTyped, type Difference } from "./typed";

/** What systems add to folders and zips of their own accord. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/|(thumbs\.db|desktop\.ini)$)/i;

/** Restores all that it can, and says so. Gives a problem for each file that it could not. */
export async function restore(given: Tree): Promise<Problem[]> {
  const tree = fromRoot(given);
  const manifest = await manifestOf(tree);
  const before = items();
  const restoring = new Restoring(tree, await digests(before));

  const listed = manifest?.items ?? [];
  const paths = [...tree.keys()].filter((path) => isWork(path) && !listed.some((item) => item.path === path));
  if (!manifest && paths.length === 0) throw new Error("there are none of Wayfare’s files in it");
  for (const item of listed) await restoring.take(item.path, item);
  for (const path of paths) await restoring.take(path);

  const { ids, files, problems } = restoring;
  const namings = await addFiles(files);
  const added = items().filter(
    (item) => !before.some(({ kind, id }) => kind === item.kind && id === item.id),
  );
  const differences = restoreTyped(manifest?.typed ?? {}, {
    ids,
    added: new Set(added.map(({ id }) => id)),
    namings,
  });
  await openWhatWasInUse(before, restoring.inUse);
  report(restoring.counts(added), differences);
  return problems;
}

class Restoring {
  /** The id that each map and campaign has here, by the one in the backup. */
  readonly ids = new Map<string, string>();
  /** Of the map and the campaign that were in use, or else of the first of each. */
  readonly inUse: { map?: string; campaign?: string } = {};
  /** Left for the caller, since they are added all at once. */
  readonly files: LibraryFile[] = [];
  readonly problems: Problem[] = [];
  readonly #received = { map: 0, campaign: 0 };

  /** `here` has the maps and campaigns that this browser had. Each stands for one that is the same in the backup. */
  constructor(
    private readonly tree: Tree,
    private readonly here: { id: string; digest: string }[],
  ) {}

  async take(path: string | null, listed?: ListedItem): Promise<void> {
    try {
      const file = path === null || !this.tree.has(path) ? undefined : await this.#raw(path);
      const kind = listed?.kind ?? (file && (await kindOf(file)));
      if (kind === "map") return await this.#receive(kind, file, listed, (same) => this.#addMap(file, same));
      if (!file || !kind) throw new Error("it is missing");
      const source = { name: listed?.name ?? file.name, text: (await textOf(file)).text };
      if (kind === "campaign")
        return await this.#receive(kind, file, listed, () => campaigns.receive(source));
      this.files.push({ kind, ...source });
    } catch (error) {
      this.problems.push(...problemsAbout(`\`${path ?? listed?.name}\` was not restored`, error));
    }
  }

  counts(added: Item[]): string[] {
    const files = added.filter(({ kind }) => kind !== "map" && kind !== "campaign").length;
    const counts = Object.entries({ ...this.#received, file: files }).filter(([, count]) => count > 0);
    return counts.map(([noun, count]) => counted(count, noun));
  }

  /** `add` is told what the manifest says of the file, if that is still true. */
  async #receive(
    kind: "map" | "campaign",
    file: RawFile | undefined,
    listed: ListedItem | undefined,
    add: (same?: ListedItem) => Promise<string>,
  ) {
    const found = file ? await digest(file.bytes as Uint8Array<ArrayBuffer>) : listed?.digest;
    const index = this.here.findIndex((item) => item.digest === found);
    const [twin] = index < 0 ? [] : this.here.splice(index, 1);
    const id = twin?.id ?? (await add(found === listed?.digest ? listed : undefined));
    if (!twin) this.#received[kind]++;
    if (listed) this.ids.set(listed.id, id);
    if (listed ? listed.inUse : !this.inUse[kind]) this.inUse[kind] = id;
  }

  /** From the files that it came in where that works, since only they can be read again in another way. */
  async #addMap(file: RawFile | undefined, listed?: ListedItem): Promise<string> {
    try {
      if (!listed?.map) throw new Error("it is missing");
      const { origin, edited, files } = listed.map;
      const originals = await Promise.all(
        files.map(async ({ name, path }) => ({ ...(await this.#raw(path)), name })),
      );
      return await atlas.receive(origin, originals, edited);
    } catch (error) {
      if (!file) throw error;
      return await atlas.receive({ kind: "files", pictures: [] }, [file]);
    }
  }

  async #raw(path: string): Promise<RawFile> {
    const contents = this.tree.get(path);
    if (!contents) throw new Error(`\`${path}\` is missing`);
    return { name: baseName(path), bytes: new Uint8Array(await contents.arrayBuffer()) };
  }
}

/** A backup that was unpacked, or unpacked and packed again, lies inside a folder of its own. */
function fromRoot(given: Tree): Tree {
  const files = [...given].filter(([path]) => !CLUTTER.test(path));
  const folder = /^[^/]+\//.exec(files[0]?.[0] ?? "")?.[0];
  const isWrapped = folder && folder !== APP && files.every(([path]) => path.startsWith(folder));
  if (!isWrapped) return new Map(files);
  return fromRoot(new Map(files.map(([path, contents]) => [path.slice(folder.length), contents])));
}

function isWork(path: string): boolean {
  return path !== DEFAULTS && !path.startsWith(APP) && !path.startsWith(REMOVED);
}

async function manifestOf(tree: Tree): Promise<Manifest | undefined> {
  const file = tree.get(MANIFEST);
  if (!file) return undefined;
  const manifest = (await new Response(file).json().catch(() => null)) as Manifest | null;
  if (manifest && manifest["wayfare-backup"] > VERSION) {
    throw new Error("this backup is from a newer Wayfare; reload the page to get that, and open it again");
  }
  if (!Array.isArray(manifest?.items)) {
    throw new Error(`\`${MANIFEST}\` is damaged; take it out of the backup, and the rest will open`);
  }
  return manifest;
}

async function digests(all: Item[]): Promise<{ id: string; digest: string }[]> {
  const found = [];
  for (const item of all.filter(({ kind }) => kind === "map" || kind === "campaign")) {
    const file = await item.file().catch(() => undefined);
    if (file) found.push({ id: item.id, digest: await digest(file.text) });
  }
  return found;
}

/** Only where this browser had none of its own. */
async function openWhatWasInUse(before: Item[], { map, campaign }: Restoring["inUse"]) {
  const had = (wanted: Item["kind"]) => before.filter(({ kind }) => kind === wanted).length;
  // One map is the demo.
  if (map && had("map") === 1) await atlas.choose(map);
  if (campaign && had("campaign") === 0) await campaigns.choose(campaign);
}

function report(counts: string[], differences: Difference[]) {
  const restored = counts.length
    ? `Restored ${new Intl.ListFormat("en-GB").format(counts)}.`
    : "The backup is open. It has no map, campaign or file that was not here.";
  if (differences.length === 0) return toast.show(restored);
  toast.show(`${restored} Your own game, typed party and routes are as they were.`, {
    label: "Use the backup’s",
    run: () =>
      toast.show("The backup’s game, typed party and routes are in use.", {
        label: "Undo",
        run: preferBackup(differences),
      }),
  });
}
