import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Status } from "../src/engine/generated/answers";
import { checkScreen, downloaded, goTo, laptop, openApp, phone, secondTab, settled } from "./support/browser";
import { chooseFiles, tapPlace } from "./support/map";
import { terminal } from "./support/terminal";
import { playersScreen } from "./support/play";
import { choose, enter, press, report, toggle } from "./support/views";

const ISLE = fileURLToPath(new URL("../../examples/isle.toml", import.meta.url));
const PARTY = "3 human, elf, 2 canoe";

async function scratchFile(): Promise<string> {
  return join(await mkdtemp(join(tmpdir(), "wayfare-")), "isle.campaign");
}

async function roll(page: Page, total: number) {
  await page.getByRole("spinbutton", { name: "What the d20 shows" }).fill(String(total));
  await page.keyboard.press("Enter");
  await settled(page);
}

const standing = (page: Page) => report(page, "Where things stand").innerText();
const happened = (page: Page) => report(page, "What happened").innerText();

test.each([
  ["laptop", laptop],
  ["phone", phone],
])("a jungle crawl on a %s is the very campaign that the terminal plays", async (size, device) => {
  const page = await openApp(device);
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "isle.toml": await readFile(ISLE) });
  await goTo(page, "Play");
  await tapPlace(page, "Fort Heron");
  await choose(page, "Game", "5e");
  await enter(page, "Party", PARTY);
  await choose(page, "Climate", "tropical");
  await toggle(page, "More options");
  await enter(page, "Seed", "7");
  await checkScreen(page, `play-begin-${size}`);
  await press(page, "Begin");

  await tapPlace(page, "The Landing");
  await press(page, "Next event");
  expect(await standing(page)).toMatch(/Day 2.*afloat at The Landing/s);

  await toggle(page, "Orders");
  await choose(page, "Going by", "foot");
  await choose(page, "Our own dice", "players");
  await toggle(page, "Orders");
  await enter(page, "Head for", "Temple of Moths");
  await press(page, "Next day");
  await checkScreen(page, `play-roll-${size}`);
  await roll(page, 1);
  expect(await standing(page)).toContain("Lost");
  await press(page, "Undo");
  await enter(page, "Head for", "Temple of Moths");
  await press(page, "Next day");
  await roll(page, 18);
  expect(await standing(page)).not.toContain("Lost");

  await toggle(page, "The days ahead");
  const weather = () => page.getByRole("group", { name: /ahead/ }).locator(".day").allInnerTexts();
  const rolled = await weather();
  await press(page, "Overrule day 4");
  await choose(page, "Weather", "heavy-fog");
  await enter(page, "Encounter", "3 ape scouts");
  await checkScreen(page, `play-overrule-${size}`);
  await press(page.getByRole("dialog"), "Overrule");
  expect(await weather()).toEqual(rolled.with(1, expect.stringContaining("heavy fog")));
  await checkScreen(page, `play-ahead-${size}`);

  await page.reload();
  await settled(page);
  await press(page, "Next event");
  await roll(page, 2);
  await roll(page, 3);
  expect(await happened(page)).toContain("Encounter: 3 ape scouts.");
  expect(await standing(page)).toMatch(/\(0605\).*believes that it is .*\(0404\)/s);
  await checkScreen(page, `play-lost-${size}`);

  const players = await playersScreen(page);
  await checkScreen(players, `play-players-${size}`);
  expect(await standing(players)).toContain("(0404)");
  const log = await readFile(
    await downloaded(players.getByRole("button", { name: "The players’ log" })),
    "utf8",
  );
  expect(log).toContain("heavy fog");
  expect(log + (await players.locator("body").textContent())).not.toMatch(/0605|0506|lost|ape |Serpent/i);

  const file = await scratchFile();
  const play = (command: string, ...args: string[]) => terminal("play", command, file, ...args);
  const temple = ["--to", "Temple of Moths", "--days", "1"];
  play(
    "new",
    "--map",
    ISLE,
    "--rules",
    "5e",
    "--party",
    PARTY,
    "--at",
    "Fort Heron",
    "--climate",
    "tropical",
    "--seed",
    "7",
  );
  play("go", "--to", "The Landing");
  play("orders", "--means", "foot");
  play("orders", "--own-dice", "players");
  play("go", ...temple, "--rolls", "1");
  play("undo");
  play("go", ...temple, "--rolls", "18");
  play("overrule", "4", "--weather", "heavy-fog", "--encounter", "3 ape scouts");
  play("go", "--rolls", "2,3");
  await toggle(page, "Campaigns");
  const saved = await downloaded(page.getByRole("button", { name: /Download .*campaign/ }));
  expect(await readFile(saved, "utf8")).toBe(await readFile(file, "utf8"));
});

test("a campaign from the terminal brings its own map, and two tabs both add to it", async () => {
  const file = await scratchFile();
  terminal("play", "new", file, "--map", ISLE, "--seed", "1");
  const text = await readFile(file, "utf8");
  const first = await openApp();
  await goTo(first, "Play");
  await chooseFiles(first, "Open a campaign", { "torn.campaign": text + '{"step":{"ask' });
  expect(await first.locator(".mark").allInnerTexts()).toContain("Serpent Lair");

  const second = await secondTab(first);
  await goTo(second, "Play");
  const camp = (page: Page) => page.getByRole("button", { name: "Camp until morning" }).click();
  await Promise.all([camp(first), camp(second)]);
  const players = await playersScreen(second);
  await camp(first);
  await expect.poll(() => standing(players)).toContain("Day 4");
  expect(await players.locator(".mark").allInnerTexts()).toEqual(["Fort Heron"]);

  for (const section of ["Orders", "Party and supplies", "Log", "Campaigns"]) await toggle(first, section);
  await enter(first, "Amount", "12 lb");
  await press(first, "Change supplies");
  await enter(first, "A secret place that they have found", "Serpent Lair");
  await press(first, "Show it to the players");
  await expect.poll(() => players.locator(".mark").allInnerTexts()).toContain("Serpent Lair");
  await checkScreen(first, "play-sections");
  const saved = await downloaded(first.getByRole("button", { name: "Download torn.campaign" }));
  expect(terminal<Status>("play", "status", saved)).toMatchObject({ day: 4, supplies: [{ left: 12 }] });

  await chooseFiles(first, "Open a campaign", { "new.campaign": text.replace('campaign":2', 'campaign":3') });
  expect(await first.getByRole("alert").innerText()).toContain("newer version");
});
