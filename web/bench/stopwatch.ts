/** Times an action inside the page, from the user's event to the frame that shows its last consequence. */
import type { Page } from "playwright-core";
import { settled } from "../tests/support/browser";

declare global {
  interface Window {
    /** In milliseconds from when the page began to load. */
    lap: { start?: number; end: number };
  }
}

function watch() {
  window.lap = { start: 0, end: 0 };
  window.print = () => (window.lap.end = performance.now());
  for (const type of ["pointerup", "keydown", "input", "change"]) {
    addEventListener(type, ({ timeStamp }) => (window.lap.start ??= timeStamp), { capture: true });
  }
  // A task queued from a frame's callback runs once that frame has been laid out and painted.
  const stop = () => requestAnimationFrame(() => setTimeout(() => (window.lap.end = performance.now())));
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(stop).observe(document, everything);
}

/** The least time of each action, by column. */
export class Stopwatch {
  readonly table: Record<string, Record<string, number>> = {};

  /** Reloads the page, and gives the function that times actions on it. */
  async on(page: Page, column: string) {
    await page.addInitScript(watch);
    await page.reload();
    await settled(page);
    return async (action: string, act: () => Promise<unknown>) => {
      await settled(page);
      await page.evaluate(() => (window.lap = { end: 0 }));
      await act();
      await settled(page);
      const { start = NaN, end } = await page.evaluate(() => window.lap);
      const [refusal] = await page.getByRole("alert").allInnerTexts();
      if (refusal || !(end > start))
        throw new Error(`${action}, ${column}: ${refusal ?? "nothing happened"}`);
      const row = (this.table[action] ??= {});
      row[column] = Math.min(row[column] ?? Infinity, Math.round(end - start));
    };
  }
}

export type Time = Awaited<ReturnType<Stopwatch["on"]>>;
