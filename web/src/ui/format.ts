/** Numbers and words as the interface shows them. */

export function number(value: number, decimals = 1): string {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${number(count)} ${count === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** One of the engine's words, such as `light-forest`, as a label. */
export function label(word: string): string {
  return capitalised(word.replaceAll("-", " "));
}

/** The names in a list that was typed with commas between. */
export function namesIn(typed: string): string[] {
  return typed.split(",").flatMap((name) => name.trim() || []);
}
