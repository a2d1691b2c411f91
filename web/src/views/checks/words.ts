import type { FeatField } from "../../engine/generated/answers";

/** What is in a field, as the word that the terminal would take. Empty if it says nothing. */
export function wordFor({ name, input }: FeatField, typed = ""): string {
  const text = typed.trim().replace(/\s*\/\s*/, "/");
  if (!text) return "";
  switch (input.kind) {
    case "choice":
      // Another game's field of this name may have left its own word.
      return input.words.includes(text) ? text : "";
    case "switch":
      return name;
    case "amount":
      return `${name}=${text}`;
  }
}
