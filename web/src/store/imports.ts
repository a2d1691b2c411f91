/** Files coming in, whichever way they were given. */
import { kindOf, textOf } from "../engine/client.svelte";
import type { FileKind, Source } from "../engine/generated/answers";
import type { Origin } from "../engine/generated/questions";
import { problemsOf } from "../engine/refusal";
import type { RawFile } from "../engine/worker";
import { address } from "../shell/address.svelte";
import { atlas } from "./atlas.svelte";

/** More than any map that the engine reads, and refused before it is in memory. */
const MOST_BYTES = 256 * 2 ** 20;

const takers = new Map<FileKind, (file: Source) => unknown>();

/** Has files of this kind go to `take`, and not be read as maps. */
export function importable(kind: FileKind, take: (file: Source) => unknown): void {
  takers.set(kind, take);
}

export async function openFiles(files: File[]): Promise<void> {
  try {
    if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) {
      throw new Error(`these files come to more than the limit of ${MOST_BYTES / 2 ** 20} MB`);
    }
    const maps = [];
    for (const file of files) if (!(await taken(file))) maps.push(file);
    if (maps.length) await openMap(maps);
  } catch (error) {
    atlas.problems = problemsOf(error);
    address.go("maps");
  }
}

async function contents(file: File): Promise<RawFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

async function taken(file: File): Promise<boolean> {
  const take = takers.get(await kindOf(await contents(file)));
  await take?.(await textOf(await contents(file)));
  return take !== undefined;
}

async function openMap(files: File[]) {
  const origin = await originOf(files);
  const sources = await Promise.all(files.map((file) => contents(file)));
  if (!(await atlas.add(origin, sources))) return address.go("maps");
  const { scale_assumed, palette, notes } = atlas.map;
  const needsWord =
    scale_assumed || notes.length > 0 || palette.some(({ words, uses }) => uses && !words.length);
  address.go(origin.kind === "picture" ? "maps/edit" : needsWord ? "maps" : "route");
}

async function originOf(files: File[]): Promise<Origin> {
  const pictures = files.filter((file) => file.type.startsWith("image/"));
  const [picture] = pictures;
  if (!picture || files.length > 1) return { kind: "files", pictures: pictures.map((file) => file.name) };
  const image = await createImageBitmap(picture).catch(() => {
    throw new Error(`\`${picture.name}\` cannot be read as a picture; save it as a PNG or JPEG`);
  });
  const { width, height } = image;
  image.close();
  return { kind: "picture", name: picture.name.replace(/\.[^.]*$/, ""), width, height };
}
