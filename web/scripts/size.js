// Fails if the built app has outgrown what a first visit should download.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const MOST_BYTES = 3_000_000;

const bytes = readdirSync("dist", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);

console.log(
  `The app is ${bytes.toLocaleString("en")} bytes gzipped, of ${MOST_BYTES.toLocaleString("en")} allowed.`,
);
process.exitCode = bytes < MOST_BYTES ? 0 : 1;
