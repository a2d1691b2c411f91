import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import type { Journey } from "../src/engine/generated/answers";
import { checkScreen, downloaded, goTo, openApp, secondTab } from "./support/browser";
import { expectJourney } from "./support/journey";
import { chooseFiles } from "./support/map";
import { terminal } from "./support/terminal";
import { choose, enter, press, toggle, typeLegs } from "./support/views";

const OUT = ["30 miles normal", "36 miles rugged", "9 miles very-rugged"];

test("an expedition is outfitted in the form, and the terminal agrees on its file", async () => {
  const page = await openApp();
  await goTo(page, "Party");
  await choose(page, "Game", "wsg");
  await enter(page, "Party", "3 human, human with 40 lb");
  await choose(page, "Add a member", "mule");
  await enter(page, "Name", "Pip");
  await enter(page, "Load", "420 lb");
  await press(page, "Add food");
  await enter(page, "Food", "100 lb");
  await choose(page, "Carried by", "Pip");
  expect(await page.getByLabel("Speed", { exact: true }).innerText()).toContain("Pip is slowest");
  await checkScreen(page, "party-form");
  const file = await downloaded(page.getByRole("button", { name: "Download party.toml" }));
  const trip = (legs: string[]) => terminal<Journey>("trip", ...legs, "--rules", "wsg", "--party", file);

  await goTo(page, "Trip");
  await typeLegs(page, 1, OUT);
  const out = trip(OUT);
  await expectJourney(page, out);
  const change = out.days.findIndex(({ slowest }) => !slowest.includes("Pip"));
  expect(change).toBeGreaterThan(0);
  const days = await page.getByLabel("Itinerary").locator("tbody tr").allInnerTexts();
  expect(days[0]).toContain("Held back by Pip");
  expect(days[change]).toMatch(/Held back by (?!Pip)/);

  const andBack = [...OUT, ...OUT.toReversed()];
  await typeLegs(page, 1, andBack);
  await page
    .getByText(`carried runs out on day ${trip(andBack).supplies[0]?.runs_out_day}.`)
    .first()
    .waitFor();
  await checkScreen(page, "party-trip");
});

test("a member has the scores that checks read, and a condition from the game's list", async () => {
  const page = await openApp();
  await goTo(page, "Party");
  await choose(page, "Game", "srd35");
  await enter(page, "Party", "Ann, Bruna the dwarf, mule");
  const ann = page.getByRole("listitem", { name: "Ann" });
  await press(ann, "Ann");
  await choose(page, "Sets out", "exhausted");
  expect(await page.getByLabel("Speed", { exact: true }).innerText()).toContain("Ann is slowest");
  await toggle(page, "Scores and more");
  expect(await ann.innerText()).toMatch(/Climb ranks/);
  expect(await ann.innerText()).not.toMatch(/Max load/);
  await checkScreen(page, "party-scores");
});

test("editing a party changes only what was edited, and can be undone", async () => {
  const text = `# Ours
[[member]]
name = "Bruna"
load = "20 lb"   # with the idol
games.5e = { speed = 25 }
rides = "Pip"

[[member]]
name = "Pip"
kind = "pony"
`;
  const page = await openApp();
  await press(page, "Files");
  await chooseFiles(page, "Open files", { "ours.toml": text });
  await goTo(page, "Party");
  await press(page, "Bruna");
  await enter(page, "Load", "heaps");
  expect(await page.getByRole("listitem", { name: "Bruna" }).getByRole("alert").innerText()).toContain(
    "heaps",
  );
  await press(page, "Undo");
  await enter(page, "Load", "30 kg");
  await press(page.getByRole("listitem", { name: "Pip" }), "Pip");
  await enter(page, "Name", "Dobbin");

  const edited = text.replace("20 lb", "30 kg").replaceAll("Pip", "Dobbin");
  const file = await downloaded(page.getByRole("button", { name: "Download ours.toml" }));
  expect(await readFile(file, "utf8")).toBe(edited);
  const other = await secondTab(page);
  await goTo(other, "Party");
  await toggle(other, "The file");
  expect(await other.getByLabel("Text of ours.toml").inputValue()).toBe(edited);
});
