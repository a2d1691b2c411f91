/** Times the same calls to the engine natively and in WebAssembly, under the V8 of Node.js. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { Engine, initSync } from "../src/engine/generated/engine";
import type { Questions } from "../src/engine/generated/questions";
import { country } from "./maps";

function call<Name extends keyof Questions>(
  work: string,
  name: Name,
  question: Questions[Name],
  file?: string,
) {
  return { work, name, question: JSON.stringify(question), file, runs: 30 };
}

const travel = { rules: { name: "", files: [] }, party: "3 human, dwarf", orders: {} };

function route(from: string, to: string): Questions["route"] {
  return { travel, route: { from, to } };
}

const calls = [
  call("every game's pace", "pace", { travel, words: "forest", style: {}, compare: true }),
  call("open the demo", "open_map", { origin: { kind: "demo" } }),
  call("a route on the demo", "route", route("Redscar Mine", "Ammermouth")),
  call("its handout", "handout", route("Redscar Mine", "Ammermouth")),
  call("open a million hexes", "open_map", { origin: { kind: "files", pictures: [] } }, country(1000)),
  call("a route across them", "route", route("Town 10 10", "Town 990 990")),
];

test("calls", { timeout: 1_800_000 }, () => {
  const example = "run --quiet --release --package wayfare-wasm --example time".split(" ");
  const native = execFileSync("cargo", example, { input: JSON.stringify(calls), encoding: "utf8" }).split(
    "\n",
  );

  initSync({ module: readFileSync(new URL("../src/engine/generated/engine_bg.wasm", import.meta.url)) });
  const engine = new Engine();
  const rows = calls.map(({ work, name, question, file, runs }, index) => {
    const times = Array.from({ length: runs }, () => {
      if (file) engine.add_file("map.toml", Buffer.from(file));
      const start = performance.now();
      engine.call(name, question);
      return performance.now() - start;
    });
    const [ours, theirs] = [Math.min(...times), Number(native[index])];
    return {
      work,
      "native ms": theirs.toFixed(2),
      "wasm ms": ours.toFixed(2),
      ratio: (ours / theirs).toFixed(2),
    };
  });
  console.table(rows);
});
