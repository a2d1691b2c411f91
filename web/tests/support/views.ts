/** Working the forms of the views, and reading their reports. */
import { execFileSync } from "node:child_process";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { settled } from "./browser";
import { program, terminal } from "./terminal";

/** Types in a field and leaves it, as a user does. */
export async function enter(within: Page | Locator, label: string, text: string): Promise<void> {
  const field = within.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.blur();
  await settled(field.page());
}

export async function choose(within: Page | Locator, label: string, option: string): Promise<void> {
  const select = within.getByRole("combobox", { name: label, exact: true });
  await select.selectOption(option);
  await settled(select.page());
}

export async function press(within: Page | Locator, name: string): Promise<void> {
  const button = within.getByRole("button", { name }).first();
  await button.click();
  await settled(button.page());
}

/** Opens or closes a section. */
export async function toggle(page: Page, title: string): Promise<void> {
  await page.locator("summary").filter({ hasText: title }).click();
  await settled(page);
}

/** Types a way's legs, with Enter between them. */
export async function typeLegs(page: Page, way: number, legs: string[]): Promise<void> {
  const card = page.getByRole("group", { name: `Way ${way}` });
  while ((await card.getByRole("textbox").count()) > 1) await card.getByLabel("Remove leg 1").click();
  for (const [index, leg] of legs.entries()) {
    if (index) await page.keyboard.press("Enter");
    await card.getByLabel(`Leg ${index + 1}`, { exact: true }).fill(leg);
  }
  await settled(page);
}

export function report(page: Page, label: string): Locator {
  return page.getByRole("region", { name: label, exact: true });
}

/** Checks that the terminal prints each of a report's leading sentences and rows, in the same order. */
export async function expectReport(shown: Locator, ...args: string[]): Promise<void> {
  await expectPrinted(shown, markdown(args));
}

/** The same for a comparison, where the terminal has each game's short name and the app its title. */
export async function expectComparison(page: Page, ...args: string[]): Promise<void> {
  const { games } = terminal<{ games: { rules: string; title: string }[] }>(...args, "--compare");
  const titled = games.reduce(
    (text, { rules, title }) => text.replace(`\n| ${rules} |`, `\n| ${title} |`),
    markdown([...args, "--compare"]),
  );
  await expectPrinted(report(page, "Each game"), titled);
}

function markdown(args: string[]): string {
  return execFileSync(program, [...args, "--markdown"], { encoding: "utf8" });
}

async function expectPrinted(shown: Locator, printed: string) {
  await settled(shown.page());
  const bare = (text: string) =>
    text
      .replace(/[\s`|\\█]/g, "")
      .replace(/over(?=99%)/g, ">")
      .replace(/under(?=1%)/g, "<");
  let rest = bare(printed);
  const parts = await shown.locator('[role="status"], tbody tr:not(.under)').allTextContents();
  expect(parts.length).toBeGreaterThan(0);
  for (const part of parts.map(bare)) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}
