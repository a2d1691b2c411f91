import { Saved } from "../../store/saved.svelte";

/** What the user has typed in this view. */
export const typed = new Saved("trip", {
  /** The legs of each way. */
  ways: [["60 miles road", "30 miles hills trail"]],
  /** The ground for a day's pace. */
  ground: "forest trail",
});

/** Undoes the removal of a leg, and keeps whatever has been typed since. */
export function putBack(way: number, leg: number, text: string, wasWholeWay: boolean): void {
  const { ways } = typed.value;
  const legs = wasWholeWay ? undefined : ways[way];
  if (legs) legs.splice(leg, legs.join() === "" ? 1 : 0, text);
  else ways.splice(way, 0, [text]);
}

export function withWord(text: string, word: string): string {
  return `${text.trimEnd()} ${word}`.trimStart();
}
