/**
 * Times each action in the built app, on small and large inputs. `RUNS` is how many runs to take the best of.
 * `MAP`, `FROM` and `TO` add a map file of your own, and two places on it.
 */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, test } from "vitest";
import { downloaded, goTo, openApp, settled } from "../tests/support/browser";
import { chooseFiles, drag, tap } from "../tests/support/map";
import { choose, enter, press, toggle } from "../tests/support/views";
import { country } from "./maps";
import { Stopwatch, type Time } from "./stopwatch";

const { RUNS = "3", MAP, FROM = "", TO = "" } = process.env;
const options = { timeout: 1_800_000, repeats: Number(RUNS) - 1 };
const stopwatch = new Stopwatch();

afterAll(() => console.table(stopwatch.table));

interface World {
  name: string;
  file?: Record<string, string | Buffer>;
  from: string;
  to: string;
}

const worlds: World[] = [
  { name: "demo", from: "Ammermouth", to: "Redscar Mine" },
  { name: "million", file: { "million.toml": country(1000) }, from: "Town 10 10", to: "Town 990 990" },
  ...(MAP ? [{ name: "yours", file: { [basename(MAP)]: readFileSync(MAP) }, from: FROM, to: TO }] : []),
];

test.for(worlds)("the map $name", options, async ({ name, file, from, to }) => {
  const page = await openApp();
  const time = await stopwatch.on(page, name);
  await goTo(page, "Maps");
  if (file) await time("open the map", () => chooseFiles(page, "Open a map file", file));
  await goTo(page, "Route");
  await enter(page, "From", from);
  await page.getByLabel("To", { exact: true }).fill(to);
  await time("route", () => page.keyboard.press("Enter"));
  await time("start", () => page.reload());
  await time("zoom", () => press(page, "Zoom in"));
  await plan(page, time);
  await edit(page, time);
  await play(page, time, from, to);
});

test("a party of 200", options, async () => {
  const page = await openApp();
  const time = await stopwatch.on(page, "200 members");
  const party = page.getByLabel("Party", { exact: true });
  await time("route", () => party.fill("80 human on light horse, 30 dwarf, 10 mule"));
  await time("start", () => page.reload());
  await plan(page, time);
  await offTheMap(page, time);
  await play(page, time, "Thornwick", "Ammermouth");
});

test("the demo party", options, async () => {
  const page = await openApp();
  await offTheMap(page, await stopwatch.on(page, "demo"));
});

test("a campaign of 10,000 steps", options, async () => {
  const page = await openApp();
  await goTo(page, "Play");
  await press(page, "Begin");
  await enter(page, "Head for", "Thornwick");
  for (let day = 0; day < 5; day++) await press(page, "Next day");
  await toggle(page, "Campaigns");
  const file = await downloaded(page.getByRole("button", { name: /Download .*campaign/ }));
  const lines = readFileSync(file, "utf8").split(/(?<=\n)/);
  const text = lines.slice(0, -5).join("") + lines.slice(-5).join("").repeat(2000);

  const time = await stopwatch.on(page, "10,000 steps");
  await press(page, "Files");
  await time("begin or open a campaign", () => chooseFiles(page, "Open files", { "long.campaign": text }));
  await time("start", () => page.reload());
  await steps(page, time, "Ammermouth");
});

async function plan(page: Page, time: Time) {
  const section = async (action: string, title: string, then?: () => Promise<unknown>) => {
    if (then) await toggle(page, title);
    await time(action, then ?? (() => toggle(page, title)));
    await toggle(page, title);
  };
  const day = Number((await page.getByTitle("Why that day").innerText()).replace(/\D/g, ""));
  await time("change the game", () => choose(page, "Game", "wsg"));
  await choose(page, "Game", "realms");
  await section("other ways", "Other ways");
  await section("reach", "Within reach");
  await section("odds", "The odds");
  await section("deadline", "A deadline", () => page.getByLabel("Be there by").fill(`day ${day - 1}`));
  await section("chase", "A chase");
  await section("other games", "In other games");
  await time("table of times", () => press(page, "Table of times"));
  await page.keyboard.press("Escape");
  await time("handout", () => press(page, "Print the handout"));
}

async function edit(page: Page, time: Time) {
  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await drag(page, [800, 300], [840, 300]);
  await time("paint", () => drag(page, [800, 400], [900, 450]));
  await time("undo a stroke", () => press(page, "Undo"));
  await page.getByRole("radio", { name: "Roads" }).check();
  await time("trace a point", () => tap(page, [850, 330]));
  await tap(page, [900, 300]);
  await time("end a road", () => page.getByRole("radio", { name: "Places" }).check());
  await press(page, "Files");
  await time("export", () => downloaded(page.getByRole("button", { name: "Download everything" })));
  await page.keyboard.press("Escape");
}

async function play(page: Page, time: Time, from: string, to: string) {
  await goTo(page, "Play");
  await enter(page, "Starting at", from);
  await time("begin or open a campaign", () => press(page, "Begin"));
  await steps(page, time, to);
}

async function steps(page: Page, time: Time, to: string) {
  await enter(page, "Head for", to);
  await press(page, "One hour");
  await time("play a day", () => press(page, "Next day"));
  await time("undo a day", () => press(page, "Undo"));
  await time("the days ahead", () => toggle(page, "The days ahead"));
  await time("the players' view", () => page.evaluate(() => (location.hash = "play/players")));
  await page.goBack();
}

async function offTheMap(page: Page, time: Time) {
  await goTo(page, "Trip");
  await time("type a leg", () => page.getByLabel("Leg 1", { exact: true }).fill("300 miles hills trail"));

  await goTo(page, "Checks");
  await choose(page, "Check", "climb");
  await time("check", () => page.getByLabel("Height (ft)").fill("60"));

  await time("open the party", () => goTo(page, "Party"));
  await press(page, "Dwarf");
  await page.getByLabel("Load").fill("60 lb");
  await time("edit a member", () => page.keyboard.press("Enter"));

  await time("open the rules", () => goTo(page, "Rules"));
  await page.getByRole("radio", { name: "House rules" }).check();
  await settled(page);
  await press(page, "Start house rules");
  await page.getByLabel("Text of house.toml").focus();
  await time("edit house rules", () => page.keyboard.press("Enter"));
}
