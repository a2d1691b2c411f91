/**
 * Keeps a folder on disk the same as the work in the browser. The terminal and other programs may change it too, so a
 * file is written over only once what it holds is in the browser, and one that Wayfare did not write is never touched.
 */
import { textOf } from "../../engine/client.svelte";
import type { Problem } from "../../engine/generated/answers";
import { problemsAbout } from "../../engine/refusal";
import { toast } from "../../ui/toast.svelte";
import { atlas } from "../atlas.svelte";
import { campaigns } from "../campaigns.svelte";
import { digest } from "../digest";
import { items, type Item } from "../items";
import { addFiles } from "../library";
import { freeName } from "../names";
import { APP, baseName, DEFAULTS, REMOVED } from "./contents";
import type { Disk } from "./disk";
import { gather, type Entry } from "./gather";

/** What is known of one file that Wayfare has written. */
interface Written {
  /** When the file on disk last changed, and its size. */
  stamp: string;
  /** Of what the browser held then. */
  digest: string;
  item?: Pick<Item, "kind" | "id">;
}

/** By path. */
export type Ledger = Map<string, Written>;

/** Brings changes in, then writes changes out, and keeps `ledger` true throughout. Gives what could not be done. */
export async function mirror(disk: Disk, ledger: Ledger): Promise<Problem[]> {
  const problems: Problem[] = [];
  /** Files that were changed on disk and cannot be read, perhaps because an edit is half done. */
  const held = new Set<string>();
  for (const [path, written] of [...ledger]) {
    const file = await disk.read(path);
    if (!file || (path === DEFAULTS && stampOf(file) !== written.stamp)) ledger.delete(path);
    else if (written.item && stampOf(file) !== written.stamp) {
      try {
        ledger.set(path, await bringIn(file, written, written.item));
      } catch (error) {
        held.add(path);
        problems.push(...problemsAbout(`\`${path}\` has changed on disk, and cannot be read`, error));
      }
    }
  }

  async function mayUse(path: string, wanted: string) {
    const other = ledger.has(path) ? undefined : await disk.read(path);
    return !other || (await digest(other)) === wanted;
  }
  const { entries, problems: unwritten } = await gather(mayUse);

  for (const [path, written] of [...ledger]) {
    const isStill = entries.some((entry) => entry.path === path && isSame(entry.item, written.item));
    if (isStill || held.has(path)) continue;
    await retire(disk, path, written, entries);
    ledger.delete(path);
  }
  for (const { path, contents, digest, item } of entries) {
    if (held.has(path) || (!path.startsWith(APP) && !(await mayUse(path, digest)))) continue;
    const [written, file] = [ledger.get(path), await disk.read(path)];
    // A change on disk since the start waits for the next round.
    if (written && (written.digest === digest || (item && file && stampOf(file) !== written.stamp))) continue;
    const stamp = stampOf(await disk.write(path, contents));
    ledger.set(path, { stamp, digest, item: item && { kind: item.kind, id: item.id } });
  }
  return [...problems, ...unwritten];
}

/** If the browser's copy has changed too, it keeps the path, and the file joins it under another name. */
async function bringIn(
  file: File,
  written: Written,
  { kind, id }: Pick<Item, "kind" | "id">,
): Promise<Written> {
  const stamp = stampOf(file);
  if ((await digest(file)) === written.digest) return { ...written, stamp };
  const raw = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  const source = await textOf(raw);
  const current = () => items().find((item) => isSame(item, { kind, id }));
  const was = (await current()?.file())?.text;
  if (
    was !== undefined &&
    (await digest(was)) === written.digest &&
    (await current()?.replace(source.text, was))
  ) {
    return { ...written, stamp, digest: await digest((await current()?.file())?.text ?? "") };
  }

  if (kind === "map") await atlas.receive({ kind: "files", pictures: [] }, [raw]);
  else if (kind === "campaign") await campaigns.receive(source);
  else await addFiles([{ kind, ...source }]);
  toast.show(`${file.name} was changed both here and in your folder. Both are kept, under Files.`);
  return { ...written, stamp, digest: "" };
}

/** Takes a file away. Unless the same work is being written elsewhere, it goes to the folder of removed files. */
async function retire(disk: Disk, path: string, written: Written, entries: Entry[]) {
  const file = await disk.read(path);
  const hasMoved = entries.some(
    ({ item, digest }) => digest === written.digest || (item && isSame(item, written.item)),
  );
  if (file && written.item && !hasMoved) {
    await disk.write(REMOVED + freeName(baseName(path), await disk.list(REMOVED)), file);
  }
  await disk.remove(path);
}

function stampOf({ lastModified, size }: File): string {
  return `${lastModified} ${size}`;
}

function isSame(one: Written["item"], other: Written["item"]): boolean {
  return one?.kind === other?.kind && one?.id === other?.id;
}
