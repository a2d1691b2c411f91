import { getContext, setContext } from "svelte";

const KEY = Symbol("open sections");

/**
 * Has each `Disclosure` inside the calling component come back as it was left. A half-typed field takes the answer
 * away for a moment, and the answer's sections with it.
 */
export function rememberSections(): void {
  setContext(KEY, new Map<string, boolean>());
}

/** Whether each section was left open, by its title. */
export function rememberedSections(): Map<string, boolean> | undefined {
  return getContext(KEY);
}
