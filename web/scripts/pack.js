// Packs the engine for download. Most of it is copies of generic functions, too far apart for gzip to notice.
import { readFileSync, writeFileSync } from "node:fs";
import { compress, init } from "@bokuweb/zstd-wasm";

const generated = new URL("../src/engine/generated/", import.meta.url);
const level = process.argv.includes("--quick") ? 1 : 19;

await init();
const engine = readFileSync(new URL("engine_bg.wasm", generated));
writeFileSync(new URL("engine.bin", generated), compress(engine, level));
