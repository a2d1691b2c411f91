import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import type { Journey, Route } from "../src/engine/generated/answers";
import { checkScreen, downloaded, goTo, openApp } from "./support/browser";
import { expectJourney } from "./support/journey";
import { chooseFiles } from "./support/map";
import { program, terminal } from "./support/terminal";
import {
  choose,
  enter,
  expectComparison,
  expectReport,
  press,
  report,
  toggle,
  typeLegs,
} from "./support/views";

const COMPANY = ["--party", "3 human, dwarf"];
const ROUTE = ["route", "Redscar Mine", "Ammermouth", ...COMPANY];

test("the riders catch up, and a deadline is met, as in the terminal", async () => {
  const page = await openApp();
  await toggle(page, "A chase");
  await enter(page, "Pursuers", "4 human on light horse");
  await expectReport(
    report(page, "The chase"),
    ...ROUTE,
    "--chased-by",
    "4 human on light horse",
    "--lead",
    "1d",
  );
  expect(await page.locator(".pin").filter({ hasText: "!" }).count()).toBe(1);
  await report(page, "The chase").scrollIntoViewIfNeeded();
  await checkScreen(page, "forecast-chase");

  const by = String(terminal<Journey>(...ROUTE).arrival_day - 1);
  await toggle(page, "A deadline");
  await enter(page, "Be there by", `day ${by}`);
  await expectReport(report(page, "The deadline"), ...ROUTE, "--by", by);
  await checkScreen(page, "forecast-deadline");
  await press(page, "Give the orders below");
  await expectJourney(page, terminal<Journey>(...ROUTE, "--by", by));
});

test("odds that are run in slices come to the terminal's, for the same seed", async () => {
  const page = await openApp();
  await goTo(page, "Trip");
  await typeLegs(page, 1, ["40 miles hills trail"]);
  await toggle(page, "The odds");
  await choose(page, "Climate", "temperate");
  await enter(page, "Seed", "7");
  const odds = report(page, "The odds");
  await expectReport(
    odds,
    "trip",
    "40mi hills trail",
    ...COMPANY,
    "--odds",
    "--seed",
    "7",
    "--climate",
    "temperate",
  );
  expect(
    await odds.getByRole("table", { name: "Chance of each day" }).getByRole("row").count(),
  ).toBeGreaterThan(2);
});

test("the user's own climate, saved as Windows saves it, gives the terminal's odds", async () => {
  const season = (name: string) =>
    `[${name}]\r\ncoldest = 50\r\nwarmest = 60\r\nweather = { heavy-fog = 1 }\r\n`;
  const text = `\ufeffname = "Brumé"\r\n${["spring", "summer", "autumn", "winter"].map(season).join("")}`;
  const page = await openApp();
  await press(page, "Files");
  await chooseFiles(page, "Open files", { "mist.toml": Buffer.from(text, "utf16le") });
  await toggle(page, "The odds");
  await press(page, "Files");
  const file = await downloaded(page.getByRole("button", { name: "Download mist.toml" }));
  await page.keyboard.press("Escape");

  expect(await report(page, "The odds").innerText()).toContain("Brumé climate");
  await expectReport(report(page, "The odds"), ...ROUTE, "--odds", "--climate", file);
});

test("other ways, other games and the table of times are the terminal's", async () => {
  const page = await openApp();
  await toggle(page, "Other ways");
  const { alternatives } = terminal<Route>(...ROUTE, "--alternatives", "3");
  expect(alternatives.length).toBeGreaterThan(0);
  expect(await page.getByRole("table", { name: "Other ways" }).locator("b").allInnerTexts()).toEqual(
    alternatives.map(({ arrival_day }) => `Day ${arrival_day}`),
  );
  await toggle(page, "In other games");
  await expectComparison(page, ...ROUTE);
  await report(page, "Each game").scrollIntoViewIfNeeded();
  await checkScreen(page, "alternatives");

  await press(page, "Table of times");
  await expectReport(report(page, "Times"), "table", ...COMPANY);
  const csv = await downloaded(page.getByRole("button", { name: "Download as CSV" }));
  expect(await readFile(csv, "utf8")).toBe(
    execFileSync(program, ["table", ...COMPANY, "--csv"], { encoding: "utf8", stdio: "pipe" }),
  );
  await checkScreen(page, "times");
});
