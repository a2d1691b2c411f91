import type { Page } from "playwright-core";
import { settled } from "./browser";

/** Opens the players' screen from the game master's. */
export async function playersScreen(page: Page): Promise<Page> {
  const opened = page.context().waitForEvent("page");
  await page.getByRole("button", { name: "Players’ screen" }).click();
  await settled(await opened);
  return await opened;
}
