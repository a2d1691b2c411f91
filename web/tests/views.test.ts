import { expect, test } from "vitest";
import type { Journey } from "../src/engine/generated/answers";
import { checkScreen, downloaded, goTo, laptop, openApp, phone, settled } from "./support/browser";
import { expectJourney } from "./support/journey";
import { terminal } from "./support/terminal";
import { choose, enter, expectReport, press, report, toggle } from "./support/views";

const COMPANY = ["--party", "3 human, dwarf"];

test("a check gives the terminal's odds, and its rolls from a seed or from the table's dice", async () => {
  const page = await openApp();
  await goTo(page, "Checks");
  await choose(page, "Game", "zefrs");
  await choose(page, "Check", "climb");
  await enter(page, "Height (ft)", "60");
  const [shown, climb] = [
    report(page, "The check"),
    ["check", "climb", "60ft", "--rules", "zefrs", ...COMPANY],
  ];
  await expectReport(shown, ...climb);

  await enter(page, "Seed", "5");
  await press(page, "Roll");
  await expectReport(shown, ...climb, "--roll", "--seed", "5");
  await enter(page, "Your own dice", "3, 98");
  await press(page, "Roll");
  await expectReport(shown, ...climb, "--dice", "3,98", "--seed", "5");

  await enter(page, "Your own dice", "3 or 4");
  await press(page, "Roll");
  expect(await page.getByRole("alert").innerText()).toContain("not a whole number");
});

test("the tables are the terminal's, and can be searched", async () => {
  const page = await openApp();
  await goTo(page, "Rules");
  const book = report(page, "The rules");
  await toggle(page, "carrying");
  await expectReport(book, "rules", "show", "--only", "tables");

  await enter(page, "Search this topic", "swamp");
  await expectReport(book, "rules", "show", "--only", "tables");
  const rows = await book.locator("tbody tr").allInnerTexts();
  expect(rows.filter((row) => !row.includes("swamp"))).toEqual([]);
});

test("house rules show a mistake where it stands, and once mended they change the journey", async () => {
  const page = await openApp();
  await goTo(page, "Rules");
  await page.getByRole("radio", { name: "House rules" }).check();
  await press(page, "Start house rules");
  expect(await report(page, "What they change").innerText()).toContain("has no mistakes");

  const text = 'extends = "realms"\nsteps.slog = { says = "Bad boots", multiply = "1/2" }\n';
  await enter(page, "Text of house.toml", text.replace("multiply", "multipy"));
  expect(await page.locator(".editor mark").innerText()).toBe("multipy");
  await press(page, "Line 2");
  await checkScreen(page, "house-mistake");

  await enter(page, "Text of house.toml", text);
  expect(await report(page, "What they change").innerText()).toContain("step slog");
  const file = await downloaded(page.getByRole("button", { name: "Download house.toml" }));
  await goTo(page, "Trip");
  await expectJourney(
    page,
    terminal<Journey>("trip", "60mi road", "30mi hills trail", "--rules", file, ...COMPANY),
  );
});

test("on a phone the answer stays in sight above the form, and a tap goes to the whole of it", async () => {
  const page = await openApp(phone);
  await goTo(page, "Trip");
  await toggle(page, "More options");
  await enter(page, "Leaving at", "09:00");
  const gist = page.getByTitle("Go to the answer");
  const { arrival_day, arrival_time } = terminal<Journey>(
    "trip",
    "60mi road",
    "30mi hills trail",
    "--depart",
    "09:00",
    ...COMPANY,
  );
  expect(await gist.innerText()).toContain(`Day ${arrival_day} at ${arrival_time}`);
  expect((await gist.boundingBox())?.y).toBeGreaterThan(0);
  await checkScreen(page, "gist");

  await gist.click();
  expect((await page.getByLabel("Arrival").boundingBox())?.y).toBeLessThan(200);
});

test("a name that looks like an option of the terminal is shown as it was typed", async () => {
  const page = await openApp();
  await enter(page, "To", "--hex (--odds)");
  expect(await page.getByRole("alert").innerText()).toContain("--hex (--odds)");
});

test.for([
  ["laptop", "light", laptop],
  ["laptop", "dark", laptop],
  ["phone", "light", phone],
  ["phone", "dark", phone],
] as const)("each view is sound on a %s in %s", { timeout: 240_000 }, async ([name, theme, device]) => {
  const page = await openApp({ ...device, colorScheme: theme });
  const check = (screen: string) => checkScreen(page, `${screen}-${name}-${theme}`);

  await goTo(page, "Trip");
  await toggle(page, "Words to use");
  await check("trip");
  await toggle(page, "The odds");
  await choose(page, "Climate", "temperate");
  for (const title of ["A deadline", "A chase", "In other games"]) await toggle(page, title);
  await page.getByRole("table", { name: "Chance of each day" }).scrollIntoViewIfNeeded();
  await check("odds");
  await page.getByRole("radio", { name: "A day’s pace" }).check();
  await check("pace");

  await goTo(page, "Party");
  await press(page, "Add food");
  await press(page, "Dwarf");
  await toggle(page, "Scores and more");
  await check("party");

  await goTo(page, "Checks");
  await choose(page, "Check", "climb");
  await enter(page, "Height (ft)", "30");
  await press(page, "Roll");
  await check("checks");

  await goTo(page, "Rules");
  await report(page, "The rules").locator("summary").nth(1).click();
  await check("rules");
  await page.getByRole("radio", { name: "House rules" }).check();
  await settled(page);
  await press(page, "Start house rules");
  await check("house");
});
