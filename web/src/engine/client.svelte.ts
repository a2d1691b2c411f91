/** The page's handle on the engine. */
import { wrap } from "comlink";
import { untrack } from "svelte";
import type { Answers } from "./generated/answers";
import type { Opening, Questions } from "./generated/questions";
import { Refusal } from "./refusal";
import type { Api, RawFile } from "./worker";

const worker = wrap<Api>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
let unanswered = $state(0);

export const engine = {
  get busy() {
    return unanswered > 0;
  },
};

/** Puts one of the questions that `crates/wasm/src/calls.rs` lists. It rejects with a `Refusal`. */
export async function ask<Call extends keyof Questions>(
  call: Call,
  question: Questions[Call],
): Promise<Answers[Call]> {
  return JSON.parse(await awaited(worker.call(call, JSON.stringify(question)))) as Answers[Call];
}

export const open = (opening: Opening, files: RawFile[]) =>
  awaited(worker.open(JSON.stringify(opening), files));
export const fileOf = (opening: Opening, files: RawFile[]) =>
  awaited(worker.fileOf(JSON.stringify(opening), files));
export const kindOf: Api["kindOf"] = (file) => awaited(worker.kindOf(file));
export const textOf: Api["textOf"] = (file) => awaited(worker.textOf(file));
export const font: Api["font"] = (italic) => awaited(worker.font(italic));
export const paint: Api["paint"] = (...request) => awaited(worker.paint(...request));

async function awaited<T>(answer: Promise<T>): Promise<T> {
  untrack(() => unanswered++);
  try {
    return await answer;
  } catch (thrown) {
    if (thrown instanceof Error && thrown.name === "RuntimeError") {
      throw new Error("the engine has stopped, perhaps for want of memory; reload the page", {
        cause: thrown,
      });
    }
    throw typeof thrown === "string" ? new Refusal(JSON.parse(thrown) as Answers["refusal"]) : thrown;
  } finally {
    unanswered--;
  }
}
