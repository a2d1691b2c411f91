import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { checkScreen, openApp, phone, settled } from "./support/browser";
import { chooseFiles } from "./support/map";
import { enter, press } from "./support/views";

const EXPORT = "../crates/wayfare/src/calendar/export/simple.json";

test("a date is picked from any bundled calendar, on a phone", async () => {
  const page = await openApp(phone);
  await press(page, "Pick a date");
  const picker = page.getByRole("dialog");
  await picker.getByRole("combobox", { name: "Calendar" }).selectOption("Harptos");
  await checkScreen(page, "date-picker-tendays");
  await press(page, "The month after");
  expect(await picker.getByRole("group").innerText()).toBe("Midwinter");
  await picker.getByRole("combobox", { name: "Calendar" }).selectOption("Greyhawk");
  await picker.getByLabel("Month", { exact: true }).selectOption("Coldeven");
  await settled(page);
  await picker.getByLabel("Year").fill("591");
  await press(page, "27 Coldeven 591");
  expect(await page.getByRole("textbox", { name: "Setting out on" }).inputValue()).toBe("27 Coldeven 591");
  expect(await page.getByLabel("Arrival").innerText()).toMatch(/day, \d+ (Growfest|Planting) 591/);
  await press(page, "Pick a date");
  await checkScreen(page, "date-picker-phone");
});

test("the picker opens at what was typed, and follows the arrow keys", async () => {
  const page = await openApp();
  await enter(page, "Setting out on", "2027-01-02");
  await press(page, "Pick a date");
  await checkScreen(page, "date-picker");
  await page.locator('[aria-current="date"]').focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await page.getByRole("textbox", { name: "Setting out on" }).inputValue()).toBe("10 January 2027");
});

test("another program's export opens at its own today, and says what was left out", async () => {
  const page = await openApp();
  await press(page, "Pick a date");
  await chooseFiles(page, "Open your calendar", { "vale.json": await readFile(EXPORT, "utf8") });
  expect(await page.getByRole("dialog").innerText()).toContain("Left out of vale.json: 2 notes.");
  await press(page, "20 Thaw 12");
  expect(await page.getByLabel("Arrival").innerText()).toContain("Frost 12");
});
