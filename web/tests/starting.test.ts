/** Whatever keeps the app from starting, the page says so. */
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openApp, settled } from "./support/browser";
import { news } from "./support/work";

const message = (page: Page) => page.locator("#starting").innerText();

test.for([
  ["its script", "**/assets/index-*.js", "a part of it could not be downloaded"],
  ["its worker", "**/assets/worker-*.js", "its engine could not be loaded"],
  ["its engine", "**/assets/engine-*.bin", "its engine could not be downloaded"],
] as const)("it says so when %s is missing, and a reload mends it", async ([, file, cause]) => {
  const page = await openApp();
  await page.context().route(file, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.reload();

  await expect.poll(() => message(page)).toContain(`Wayfare could not start: ${cause}.`);
  await page.getByRole("link", { name: "Reload", exact: true }).click();
  await settled(page);
});

test("it says so when the engine is slow to arrive", async () => {
  const page = await openApp();
  await page.context().route("**/assets/engine-*.bin", () => {});
  await page.clock.install();
  await page.reload();
  expect(await message(page)).toBe("Unrolling the map…");

  await page.clock.fastForward(20_000);
  expect(await message(page)).toContain("Check your connection");
});

test("a browser that is too old is told the least versions, whether or not the app starts in it", async () => {
  const page = await openApp();
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  expect(await news(page)).toContain("Firefox 121");

  await page.context().route("**/assets/index-*.js", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  expect(await message(page)).toContain("This browser is too old");
});
