/** Making some work in the app, and seeing what it holds. */
import type { Page } from "playwright-core";
import { downloaded, goTo, settled } from "./browser";
import { chooseFiles, tap, type Xy } from "./map";
import { press } from "./views";

export async function addPlace(page: Page, name: string, at: Xy): Promise<void> {
  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("radio", { name: "Places" }).check();
  await tap(page, at);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await settled(page);
}

/** The names on the map. */
export function names(page: Page): Promise<string[]> {
  return page.locator(".mark").allInnerTexts();
}

export function showFiles(page: Page): Promise<void> {
  return page.getByRole("button", { name: "Files", exact: true }).click();
}

export async function openFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  await showFiles(page);
  await chooseFiles(page, "Open files", files);
}

/** Each row of Files, as `band.toml Party, in use`. */
export async function listed(page: Page): Promise<string[]> {
  await showFiles(page);
  const rows = await page.getByRole("list", { name: "Your files" }).getByRole("listitem").allInnerTexts();
  await page.keyboard.press("Escape");
  return rows.map((row) => row.trim());
}

/** Presses a button in Files, and gives the path of what it downloads. */
export async function download(page: Page, name: string): Promise<string> {
  await showFiles(page);
  const path = await downloaded(page.getByRole("dialog").getByRole("button", { name: `Download ${name}` }));
  await page.keyboard.press("Escape");
  return path;
}

/** Leaves Files open. */
export async function rename(page: Page, old: string, name: string): Promise<void> {
  if (!(await page.getByRole("dialog").count())) await showFiles(page);
  await press(page, `Rename ${old}`);
  await page.getByLabel("New name").fill(name);
  await page.keyboard.press("Enter");
  await settled(page);
}

export function news(page: Page): Promise<string> {
  return page.getByRole("region", { name: "News" }).innerText();
}
