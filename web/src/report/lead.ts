import type { Page } from "../engine/generated/answers";

/** The sentence with which a report answers its question. */
export function leadOf(page: Page | undefined): string | undefined {
  return page?.blocks.find((block) => block.kind === "lead")?.text;
}
