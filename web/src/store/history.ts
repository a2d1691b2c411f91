/** Undo and redo of a map's edits. Each step holds only the text that differs, so a history is small enough to save. */

/** The oldest steps are dropped past either limit. The latest is always kept. */
const MOST = { steps: 1000, characters: 10_000_000 };

/** A map as edits have left it; null before any. */
export type Draft = string | null;

/** Leads from one draft to another: `text` replaces all but the first `head` and the last `tail` characters. */
type Step = { head: number; text: string; tail: number } | null;

/** The nearest step of each side is its last. */
export interface History {
  past: Step[];
  future: Step[];
}

export interface Edited {
  draft: Draft;
  history: History;
}

export const NO_HISTORY: History = { past: [], future: [] };

/** What an edit that results in `next` leaves. */
export function afterEdit({ draft, history }: Edited, next: Draft): Edited {
  if (next === draft) return { draft, history };
  const past = history.past.slice(1 - MOST.steps);
  const latest = between(next, draft);
  let characters = latest?.text.length ?? 0;
  const tooOld = past.findLastIndex((step) => (characters += step?.text.length ?? 0) > MOST.characters);
  return { draft: next, history: { past: [...past.slice(tooOld + 1), latest], future: [] } };
}

/** What an undo or a redo leaves. */
export function afterStep({ draft, history }: Edited, side: keyof History): Edited {
  const step = history[side].at(-1);
  if (step === undefined) return { draft, history };
  const from = draft ?? "";
  const next = step && from.slice(0, step.head) + step.text + from.slice(from.length - step.tail);
  const other = side === "past" ? "future" : "past";
  return {
    draft: next,
    history: {
      ...history,
      [side]: history[side].slice(0, -1),
      [other]: [...history[other], between(next, draft)],
    },
  };
}

function between(from: Draft, to: Draft): Step {
  if (to === null) return null;
  from ??= "";
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return { head, text: to.slice(head, to.length - tail), tail };
}
