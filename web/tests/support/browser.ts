/** Drives the built app in Chromium. */
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import which from "which";

export const laptop: BrowserContextOptions = { viewport: { width: 1366, height: 800 } };
export const phone: BrowserContextOptions = {
  viewport: { width: 390, height: 800 },
  hasTouch: true,
  isMobile: true,
};

export const tablet: BrowserContextOptions = { ...phone, viewport: { width: 820, height: 1120 } };

let browser: Browser;

beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? which.sync("chromium");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser.close());

/** Opens the app as a new user. The test fails if the page throws, or asks for anything but the app's own files. */
export async function openApp(device = laptop, address = inject("address")): Promise<Page> {
  const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce", ...device });
  const faults: string[] = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("request", (request) => {
    if (![address, "blob:", "data:"].some((own) => request.url().startsWith(own))) faults.push(request.url());
  });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail")
      await context.pages()[0]?.screenshot({ path: "screenshots/failure.png" });
    await context.close();
    expect(faults).toEqual([]);
  });
  return await openTab(await context.newPage(), address);
}

export async function secondTab(first: Page): Promise<Page> {
  return await openTab(await first.context().newPage(), new URL(".", first.url()).href);
}

async function openTab(page: Page, address: string): Promise<Page> {
  await page.goto(address);
  await settled(page);
  return page;
}

/** Waits until the engine has answered, the map is drawn and the work is saved. */
export async function settled(page: Page): Promise<void> {
  // One answer often leads to the next question, so the quiet has to last.
  for (let quiet = 0; quiet < 3;) {
    await page.locator('.app[data-busy="false"]').waitFor({ timeout: 120_000 });
    await page.waitForTimeout(60);
    quiet = (await page.locator('.app[data-busy="false"]').count()) ? quiet + 1 : 0;
  }
}

export async function goTo(page: Page, view: string): Promise<void> {
  await page.getByRole("navigation").getByRole("link", { name: view, exact: true }).click();
  await settled(page);
}

/** Presses a button that downloads a file, and gives the file's path. */
export async function downloaded(button: Locator): Promise<string> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const path = join(await mkdtemp(join(tmpdir(), "wayfare-")), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Fails on a serious accessibility fault, advice for the terminal or a page too wide, and leaves a picture in `screenshots`. */
export async function checkScreen(page: Page, name: string): Promise<void> {
  await settled(page);
  await page.screenshot({ path: `screenshots/${name}.png` });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(serious, name).toEqual([]);
  const text = await page.locator("body").innerText();
  expect(text, `${name} speaks of the terminal's options`).not.toMatch(/[ (]--[a-z]/);
  const overflows = await page.evaluate(() =>
    [...document.querySelectorAll("html, .panel")].some((box) => box.scrollWidth > box.clientWidth),
  );
  expect(overflows, `${name} is wider than the screen`).toBe(false);
}
