/** The user's work as the terminal's own files. */
import { strToU8, zipSync } from "fflate";
import { ask, fileOf } from "../engine/client.svelte";
import type { Source } from "../engine/generated/answers";
import { download } from "../ui/download";
import { atlas, DEMO, draftOf, filesOf } from "./atlas.svelte";
import { freeName } from "./names";

const sources: (() => Source[] | Promise<Source[]>)[] = [];

/** Has "Download everything" include these files. Call it at the top of the module that keeps them. */
export function exportable(files: (typeof sources)[number]): void {
  sources.push(files);
}

export async function exportMap(): Promise<void> {
  const { name, text } = await ask("map_file", null);
  download(name, text);
}

export async function exportEverything(): Promise<void> {
  const entries: Source[] = [];
  const add = ({ name, text }: Source) => entries.push({ name: freeName(name, entries), text });
  for (const { id, origin } of atlas.maps) {
    const [files, draft] = await Promise.all([filesOf(id), draftOf(id)]);
    if (id === DEMO.id && draft === null) continue;
    const { name, text } = await fileOf({ origin, draft }, files);
    add({ name: `maps/${name}`, text });
  }
  for (const files of sources) (await files()).forEach(add);
  const zip = zipSync(Object.fromEntries(entries.map(({ name, text }) => [name, strToU8(text)])));
  download("wayfare.zip", zip as Uint8Array<ArrayBuffer>);
}
