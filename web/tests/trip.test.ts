import { expect, test } from "vitest";
import type { Journey } from "../src/engine/generated/answers";
import { checkScreen, goTo, openApp } from "./support/browser";
import { expectJourney } from "./support/journey";
import { terminal } from "./support/terminal";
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

const ROUGH = ["60 miles road", "30 miles hills trail", "20 miles forest"];
const ROAD = ["150 miles road"];
const START = "25 Flamerule 1372";

function trip(legs: string[], party: string): Journey {
  return terminal<Journey>("trip", ...legs, "--party", party, "--start", START);
}

test("two typed ways are compared, and a pony for the dwarf shortens them", async () => {
  const page = await openApp();
  await goTo(page, "Trip");
  await enter(page, "Setting out on", START);
  await typeLegs(page, 1, ROUGH);
  const [rough, road] = [trip(ROUGH, "3 human, dwarf"), trip(ROAD, "3 human, dwarf")];
  await expectJourney(page, rough);

  await press(page, "Compare another way");
  await typeLegs(page, 2, ROAD);
  await expectJourney(page, road);
  expect(await page.getByLabel("Arrival").innerText()).toMatch(/Slowest:\s+dwarf/);
  const quickest = page.getByRole("group").filter({ hasText: "Usually first" });
  expect(await quickest.getAttribute("aria-label")).toBe(
    rough.elapsed_hours < road.elapsed_hours ? "Way 1" : "Way 2",
  );
  await checkScreen(page, "trip-ways");

  await goTo(page, "Party");
  expect(await page.getByLabel("Speed").innerText()).toContain("Dwarf is slowest");
  await press(page, "Dwarf");
  await choose(page, "Rides", "A new pony");
  await goTo(page, "Trip");
  const mounted = trip(ROUGH, "3 human, dwarf on pony");
  expect(mounted.arrival_day).toBeLessThan(rough.arrival_day);
  await expectJourney(page, mounted);
});

test("a misspelt leg is pointed out beneath it, and a word can be tapped in", async () => {
  const page = await openApp();
  await goTo(page, "Trip");
  await typeLegs(page, 1, ["10 miles", "12 miles forrest"]);
  expect(await page.getByRole("group", { name: "Way 1" }).getByRole("alert").innerText()).toContain("forest");
  expect(await page.getByLabel("Arrival").count()).toBe(0);

  await enter(page, "Leg 2", "12 miles");
  await toggle(page, "Words to use");
  await press(page, "swamp");
  await expectJourney(page, terminal<Journey>("trip", "10mi", "12mi swamp", "--party", "3 human, dwarf"));
});

test("a day's pace is the terminal's, in this game and in all", async () => {
  const page = await openApp();
  await goTo(page, "Trip");
  await page.getByRole("radio", { name: "A day’s pace" }).check();
  await enter(page, "The ground", "hills road");
  const pace = ["pace", "hills", "road", "--party", "3 human, dwarf"];
  await expectReport(report(page, "The pace"), ...pace, "--explain");
  await toggle(page, "In other games");
  await expectComparison(page, ...pace);
});
