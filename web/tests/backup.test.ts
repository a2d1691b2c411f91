import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { strToU8, unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { checkScreen, goTo, openApp, settled } from "./support/browser";
import { shownDistance } from "./support/journey";
import { tapPlace } from "./support/map";
import { mapFile, partyFile, writeFolder } from "./support/samples";
import { program } from "./support/terminal";
import { choose, enter, press, report, toggle, typeLegs } from "./support/views";
import { addPlace, download, listed, names, news, openFiles, showFiles } from "./support/work";

const CAMPAIGN = new URL("../../crates/wayfare/tests/engine/campaign/format-1.campaign", import.meta.url);

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true }).inputValue();
const backup = async (page: Page) => readFile(await download(page, "everything"));

function zipped(files: Record<string, string | Uint8Array>): Buffer {
  const entries = Object.entries(files).map(([path, file]) => [
    path,
    typeof file === "string" ? strToU8(file) : file,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

async function openMapWithRoute(page: Page, name: string, from: string, to: string) {
  await openFiles(page, { "map.toml": mapFile(name) });
  await tapPlace(page, from);
  await tapPlace(page, to);
}

test("everything moves to a clean browser in one file, which the terminal can use too", async () => {
  const old = await openApp();
  await addPlace(old, "Newtown", [600, 680]);
  await openFiles(old, { "band.toml": partyFile("Odo"), "house.toml": 'extends = "ose"\n' });
  await openMapWithRoute(old, "Moor", "Brack", "Ashby");
  await openMapWithRoute(old, "Isle", "Ashby", "Brack");
  await choose(old, "Party file", "");
  await enter(old, "Party", "2 elf");
  await toggle(old, "More options");
  await choose(old, "Distances in", "km");
  await goTo(old, "Trip");
  await typeLegs(old, 1, ["7 miles swamp"]);
  await goTo(old, "Play");
  await press(old, "Begin");
  await press(old, "Camp until morning");
  const zip = await backup(old);

  const page = await openApp();
  await openFiles(page, { "wayfare.zip": zip });
  expect(await news(page)).toBe("Restored 3 maps, 1 campaign and 2 files.");
  await page.reload();
  expect(await shownDistance(page)).toBe(19.3);
  expect([await field(page, "Party"), await field(page, "From")]).toEqual(["2 elf", "Ashby"]);
  expect(await listed(page)).toEqual(await listed(old));
  await goTo(page, "Trip");
  expect(await field(page, "Leg 1")).toBe("7 miles swamp");
  await goTo(page, "Play");
  expect(await report(page, "Where things stand").innerText()).toContain("Day 2");
  await goTo(page, "Maps");
  await page.getByRole("button", { name: "Demo map", exact: true }).click();
  await expect.poll(() => names(page)).toContain("Newtown");
  await page.getByRole("link", { name: "Edit" }).click();
  await press(page, "Undo");
  expect(await names(page)).not.toContain("Newtown");

  const cwd = await writeFolder(unzipSync(zip));
  const answer = execFileSync(program, ["route", "Ashby", "Brack"], { cwd, encoding: "utf8" }).replace(
    /\s+/g,
    " ",
  );
  expect(answer).toContain("19.3 km");
  expect(answer).toContain('party = "2 elf", rules = "house.toml"');
});

test("a backup joins the work that a browser has, replaces none of it, and adds nothing twice", async () => {
  const old = await openApp();
  await addPlace(old, "Theirs", [600, 680]);
  await openMapWithRoute(old, "Isle", "Brack", "Ashby");
  await openFiles(old, { "party.toml": partyFile("Odo") });
  const zip = await backup(old);

  const page = await openApp();
  await addPlace(page, "Ours", [600, 680]);
  await openFiles(page, { "party.toml": partyFile("Bruna") });
  await openMapWithRoute(page, "Moor", "Ashby", "Brack");
  await openFiles(page, { "wayfare.zip": zip });
  await checkScreen(page, "restored");
  const both = [
    "Demo map Map",
    "Moor Map, in use",
    "The Vale of Ammer Map",
    "Isle Map",
    "party.toml Party, in use",
    "party-2.toml Party",
  ];
  expect(await listed(page)).toEqual(both);
  await press(page, "Use the backup’s");
  expect(await page.getByLabel("Party file").inputValue()).toBe("party-2.toml");
  await press(page.getByRole("region", { name: "News" }), "Undo");
  await openFiles(page, { "wayfare.zip": zip });
  expect(await listed(page)).toEqual(both);

  expect(await field(page, "From")).toBe("Ashby");
  await goTo(page, "Maps");
  await page.getByRole("button", { name: "Isle", exact: true }).click();
  await goTo(page, "Route");
  expect(await field(page, "From")).toBe("Brack");
  expect(await readFile(await download(page, "Demo map"), "utf8")).toContain('"Ours"');
  expect(await readFile(await download(page, "The Vale of Ammer"), "utf8")).toContain('"Theirs"');
});

/** Never edit this to make a test pass. */
const FROM_VERSION_0_1 = {
  "maps/isle.toml": mapFile("Isle"),
  "maps/moor.toml": mapFile("Moor"),
  "band.toml": partyFile("Odo"),
  "house.toml": 'extends = "ose"\n',
  "Tuesdays.campaign": await readFile(CAMPAIGN),
};
const RESTORED = [
  "Demo map Map",
  "Isle Map, in use",
  "Moor Map",
  "Tuesdays.campaign Campaign, in use",
  "band.toml Party",
  "house.toml Rules",
];

test("a zip from version 0.1 opens whole", async () => {
  const page = await openApp();
  await openFiles(page, { "wayfare.zip": zipped(FROM_VERSION_0_1) });

  expect(await listed(page)).toEqual(RESTORED);
  await goTo(page, "Play");
  expect(await report(page, "Where things stand").innerText()).toContain("Day 4");
});

test("a backup opens after it is unzipped and edited, as a folder or zipped again by a Mac", async () => {
  const old = await openApp();
  await openFiles(old, { "wayfare.zip": zipped(FROM_VERSION_0_1) });
  const files = { ...unzipSync(await backup(old)), "maps/moor.toml": mapFile("Heath"), ".DS_Store": "\0" };
  const expected = RESTORED.map((row) => row.replace("Moor", "Heath"));

  const first = await openApp();
  await showFiles(first);
  await first.getByLabel("Open an unzipped backup").setInputFiles(await writeFolder(files));
  await settled(first);
  expect(await listed(first)).toEqual(expected);

  const second = await openApp();
  const inFolder = Object.fromEntries(Object.entries(files).map(([path, file]) => [`wayfare/${path}`, file]));
  await openFiles(second, { "Archive.ZIP": zipped({ ...inFolder, "__MACOSX/wayfare/._band.toml": "\0" }) });
  expect(await listed(second)).toEqual(expected);
});

test("what cannot be restored is named, and the rest is restored", async () => {
  const page = await openApp();
  const refusal = async (zip: Buffer) => {
    await openFiles(page, { "wayfare.zip": zip });
    return await page.getByRole("alert").innerText();
  };

  expect(await refusal(zipped(FROM_VERSION_0_1).subarray(0, 500))).toContain("damaged or incomplete");
  expect(await refusal(zipped({ "app/work.json": '{"wayfare-backup":2}' }))).toContain("a newer Wayfare");
  expect(await refusal(zipped({ "app/work.json": "{" }))).toContain("app/work.json is damaged");
  const many = Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`${index}.toml`, ""]));
  expect(await refusal(zipped(many))).toContain("at most 10,000 files");
  expect(await listed(page)).toHaveLength(1);

  const broken = { ...FROM_VERSION_0_1, "maps/torn.toml": "wayfare-map = 1\nscale = [" };
  expect(await refusal(zipped(broken))).toContain("maps/torn.toml was not restored");
  expect(await listed(page)).toEqual(RESTORED);
});
