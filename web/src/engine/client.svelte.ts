/** The page's handle on the engine. */
import { wrap } from "comlink";
import { untrack } from "svelte";
import type { Answers, MapSummary } from "./generated/answers";
import type { Opening, Questions } from "./generated/questions";
import { Refusal } from "./refusal";
import type { Api, RawFile } from "./worker";

const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const worker = wrap<Api>(thread);
let unanswered = $state(0);

/** A worker that fails to load answers nothing. Every visit starts with `started`, so only that has to give up. */
export const started = new Promise<void>((resolve, reject) => {
  thread.addEventListener("error", (event) => {
    event.preventDefault();
    reject(new Error("its engine could not be loaded"));
  });
  worker.start().then(resolve, reject);
});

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

/** As `ask`, about a map that need not be the open one. */
export async function askOfMap<Call extends keyof Questions>(
  opening: Opening,
  files: RawFile[],
  call: Call,
  question: Questions[Call],
): Promise<{ map: MapSummary; answer: Answers[Call] }> {
  const { map, answer } = await awaited(
    worker.callOnMap(JSON.stringify(opening), files, call, JSON.stringify(question)),
  );
  return { map, answer: JSON.parse(answer) as Answers[Call] };
}

export const open = (opening: Opening, files: RawFile[]) =>
  awaited(worker.open(JSON.stringify(opening), files));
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
