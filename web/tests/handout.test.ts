import { expect, test } from "vitest";
import { goTo, openApp } from "./support/browser";
import { printedPages } from "./support/journey";
import { chooseFiles } from "./support/map";
import { enter } from "./support/views";

/** A strip of country whose ground changes from day to day, so that no two days share a line. */
const STRIP = `wayfare-map = 1
scale = "6 mi"
key = { g = "grassland", f = "forest", h = "hills", m = "moor" }
grid = { rows = "${"gggffhhmmmffgghhh".repeat(13)}" }`;

test("a long journey keeps every day, on at most both sides of a sheet", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "strip.toml": STRIP });
  await goTo(page, "Route");
  await enter(page, "From", "1.1");
  await enter(page, "To", "200.1");
  expect(Math.max(...(await printedPages(page, "handout-long")))).toBeLessThanOrEqual(2);
  const [, last] = /day (\d+)/.exec((await page.locator(".handout h2").textContent()) ?? "") ?? [];
  expect(Number(last)).toBeGreaterThan(60);
  expect(await page.locator(".handout b").last().textContent()).toMatch(new RegExp(`${last}$`));
});

test("a short journey fills one page", async () => {
  expect(await printedPages(await openApp(), "handout-short")).toEqual([1, 1]);
});
