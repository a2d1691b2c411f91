/** A backup as one file. */
import { unzipSync, zipSync } from "fflate";
import { sentence } from "../../ui/format";
import { download } from "../../ui/download";
import { toast } from "../../ui/toast.svelte";
import type { Tree } from "./contents";
import { gather } from "./gather";

/** The most that a backup may hold once it is unpacked. */
const MOST = { bytes: 2 ** 30, files: 10_000 };

export async function downloadBackup(): Promise<void> {
  const { entries, problems } = await gather();
  const files = await Promise.all(
    entries.map(async ({ path, contents }) => [path, new Uint8Array(await contents.arrayBuffer())] as const),
  );
  // Packing holds up the page, so it is done at the quickest level.
  const zip = zipSync(Object.fromEntries(files), { level: 1 });
  // Swedish writes dates year first, so backups sort by their names.
  download(`wayfare-${new Date().toLocaleDateString("sv")}.zip`, zip as Uint8Array<ArrayBuffer>);
  if (problems[0]) toast.show(sentence(problems[0].message));
}

export async function unzipped(zip: File): Promise<Tree> {
  checkSize([zip.size]);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const unpack = (filter: (file: { originalSize: number; name: string }) => boolean) => {
    try {
      return Object.entries(unzipSync(bytes, { filter }));
    } catch (cause) {
      throw new Error(`\`${zip.name}\` is damaged or incomplete; download or copy it again`, { cause });
    }
  };
  const sizes: number[] = [];
  unpack(({ originalSize }) => sizes.push(originalSize) < 0);
  checkSize(sizes);
  const files = unpack(({ name }) => !name.endsWith("/"));
  return new Map(files.map(([path, contents]) => [path, new Blob([contents as Uint8Array<ArrayBuffer>])]));
}

export function checkSize(sizes: number[]): void {
  if (sizes.length > MOST.files || sizes.reduce((sum, size) => sum + size, 0) > MOST.bytes) {
    throw new Error("a backup can hold at most 10,000 files and 1 GB");
  }
}
