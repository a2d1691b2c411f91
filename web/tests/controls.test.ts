import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { checkScreen, goTo, openApp, phone, settled } from "./support/browser";
import { centreOf, placeOnScreen } from "./support/map";
import { enter, press, toggle } from "./support/views";

const status = (page: Page) => page.getByRole("region", { name: "Where things stand" }).innerText();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function begun(): Promise<Page> {
  const page = await openApp();
  await goTo(page, "Play");
  await enter(page, "Starting at", "Thornwick");
  await press(page, "Begin");
  return page;
}

test("a button acts on the place that is typed, though the field keeps the focus as on iOS", async () => {
  const page = await openApp(phone);
  await goTo(page, "Play");
  await page.getByLabel("Starting at").fill("Selhaven");
  await button(page, "Begin").dispatchEvent("click");
  await settled(page);
  expect(await status(page)).toContain("at Selhaven");

  await enter(page, "Head for", "Skerry");
  await page.getByLabel("Head for").fill("Thornwick");
  await button(page, "Next day").dispatchEvent("click");
  await settled(page);
  expect(await status(page)).toContain("heading for Thornwick");
});

test("Enter submits the place that is typed, of which the start is enough", async () => {
  const page = await begun();
  await toggle(page, "Party and supplies");
  for (const [typed, place] of [
    ["Selhaven", "Selhaven"],
    ["tollb", "Tollbridge"],
  ] as const) {
    await page.getByLabel("Set the party down at").fill(typed);
    await page.keyboard.press("Enter");
    await settled(page);
    expect(await status(page)).toContain(`at ${place}`);
  }
});

test("suggestions are picked by finger or by the arrow keys", async () => {
  const page = await openApp(phone);
  const to = page.getByLabel("To", { exact: true });
  await to.fill("er");
  await checkScreen(page, "suggestions-phone");
  await page.getByRole("option", { name: "Herring Cove" }).tap();
  await settled(page);
  expect(await page.getByLabel("Itinerary").innerText()).toContain("Herring Cove");

  await to.fill("th");
  await settled(page);
  const second = await page.getByRole("listbox").getByRole("option").nth(1).innerText();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  expect(await to.inputValue()).toBe(second.trim());
  expect(await page.getByRole("listbox").count()).toBe(0);
});

test("a double click starts one map, and its second half neither closes the dialog nor lands on the map", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await button(page, "Start a blank map").dblclick({ delay: 60 });
  await button(page, "Start the map").dblclick({ delay: 60 });
  await settled(page);
  expect(await button(page, "Undo").isDisabled()).toBe(true);
  await press(page, "Back to your maps");
  expect(await button(page, "New map").count()).toBe(1);
});

test("a double click or a double tap plays one step", async () => {
  const page = await begun();
  await button(page, "Camp until morning").dblclick({ delay: 60 });
  await settled(page);
  expect(await status(page)).toContain("Day 2");

  const touched = await openApp(phone);
  await goTo(touched, "Play");
  await press(touched, "Begin");
  const camp = button(touched, "Camp until morning");
  await camp.scrollIntoViewIfNeeded();
  const at = await centreOf(camp);
  await Promise.all([touched.touchscreen.tap(...at), touched.touchscreen.tap(...at)]);
  await settled(touched);
  expect(await status(touched)).toContain("Day 2");
});

test("a double click on the map chooses one stop", async () => {
  const page = await openApp();
  for (const place of ["Selhaven", "Thornwick"]) {
    await page.mouse.dblclick(...(await placeOnScreen(page, place)), { delay: 60 });
    await settled(page);
  }
  const stops = ["From", "To"].map((label) => page.getByLabel(label, { exact: true }).inputValue());
  expect(await Promise.all(stops)).toEqual(["Selhaven", "Thornwick"]);
});

test("sections stay as they were left while a half-typed field has no answer", async () => {
  const page = await openApp();
  await toggle(page, "Day by day");
  await toggle(page, "A deadline");
  await enter(page, "Party", "3 hu");
  expect(await page.getByLabel("Arrival").count()).toBe(0);
  await enter(page, "Party", "3 human");
  expect(await page.getByLabel("Be there by").isVisible()).toBe(true);
  expect(await page.getByLabel("Itinerary").count()).toBe(0);
});
