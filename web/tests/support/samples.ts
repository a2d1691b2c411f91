/** Small files of each kind. */
import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Ashby and Brack are 12 miles apart. */
export function mapFile(name: string): string {
  return `wayfare-map = 1
name = "${name}"
scale = "6 mi"
key = { g = "grassland" }
grid.rows = "ggg"
place = [{ name = "Ashby", at = "0101" }, { name = "Brack", at = "0301" }]`;
}

export function partyFile(member: string, rules?: string): string {
  return `${rules ? `rules = "${rules}"\n` : ""}[[member]]\nname = "${member}"\n`;
}

/** Writes files to a new folder, and gives its path. */
export async function writeFolder(files: Record<string, string | Uint8Array>): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "wayfare-"));
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  }
  return folder;
}
