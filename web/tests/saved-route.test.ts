import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { goTo, openApp, settled } from "./support/browser";
import { tapPlace } from "./support/map";
import { enter, press, toggle } from "./support/views";

const shown = (page: Page, label: string) => page.getByLabel(label, { exact: true }).inputValue();

async function reload(page: Page) {
  await page.reload();
  await settled(page);
}

test("undo brings back the stops and waits that a tap erased, even after a reload", async () => {
  const page = await openApp();
  await press(page, "Add a stop");
  expect(await page.evaluate(() => document.activeElement?.getAttribute("aria-label"))).toBe("Stop 1");
  await enter(page, "Stop 1", "Tollbridge");
  await enter(page, "Wait at stop 1", "2 days");
  await tapPlace(page, "Thornwick");
  expect(await shown(page, "To")).toBe("");

  await reload(page);
  await press(page, "Undo");
  const fields = ["From", "Stop 1", "Wait at stop 1", "To"].map((label) => shown(page, label));
  expect(await Promise.all(fields)).toEqual(["Redscar Mine", "Tollbridge", "2 days", "Ammermouth"]);
  await page.keyboard.press("Control+Shift+Z");
  expect(await shown(page, "From")).toBe("Thornwick");
});

test("where pursuers start outlasts a reload", async () => {
  const page = await openApp();
  await toggle(page, "A chase");
  await enter(page, "They start at", "Selhaven");
  await reload(page);
  await toggle(page, "A chase");
  expect(await shown(page, "They start at")).toBe("Selhaven");
});

test("the route follows a place that is renamed, and follows it back on undo", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await tapPlace(page, "Ammermouth");
  await enter(page, "Name", "Port Royal");
  await goTo(page, "Route");
  expect(await page.getByLabel("Itinerary").innerText()).toContain("Port Royal");

  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await press(page, "Undo");
  await goTo(page, "Route");
  expect(await shown(page, "To")).toBe("Ammermouth");
});
