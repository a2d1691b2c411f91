import { expect, test } from "vitest";
import { afterEdit, afterStep, NO_HISTORY, type Draft, type Edited } from "../src/store/history";

test("undo and redo by differences give what a list of whole drafts gives", () => {
  let seed = 1;
  const below = (bound: number) => (seed = (seed * 48271) % 2147483647) % bound;
  const letters = ["a", "a", "b", "\n", "🐉", "🐎"];
  let edited: Edited = { draft: null, history: NO_HISTORY };
  let drafts: Draft[] = [null];
  let at = 0;

  for (let round = 0; round < 2000; round++) {
    const action = below(5);
    if (action === 0) {
      const next = Array.from({ length: below(7) }, () => letters[below(letters.length)]).join("");
      if (next !== drafts[at]) drafts = [...drafts.slice(0, ++at), next];
      edited = afterEdit(edited, next);
    } else {
      at = action < 3 ? Math.max(at - 1, 0) : Math.min(at + 1, drafts.length - 1);
      edited = afterStep(edited, action < 3 ? "past" : "future");
    }
    const { past, future } = edited.history;
    expect([edited.draft, past.length, future.length]).toEqual([drafts[at], at, drafts.length - 1 - at]);
  }
});

test("a small edit to a large map is small to keep, and the oldest edits go first", () => {
  const ground = "g".repeat(5000);
  let edited: Edited = { draft: null, history: NO_HISTORY };
  for (let edit = 0; edit < 1200; edit++) edited = afterEdit(edited, ground + edit + ground);

  expect(edited.history.past).toHaveLength(1000);
  expect(JSON.stringify(edited.history).length).toBeLessThan(50_000);
  expect(afterStep(edited, "past").draft).toBe(ground + 1198 + ground);
});
