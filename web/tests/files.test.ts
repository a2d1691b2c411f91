import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { checkScreen, goTo, openApp, phone, settled } from "./support/browser";
import { mapFile, partyFile } from "./support/samples";
import { enter, press, toggle, typeLegs } from "./support/views";
import { download, listed, news, openFiles, rename, showFiles } from "./support/work";

const HOUSE = { "base.toml": 'extends = "ose"\n', "house.toml": 'extends = "base.toml"\n' };

test("a file with the name of another is kept beside it, and still finds the files that came with it", async () => {
  const page = await openApp();
  const first = { ...HOUSE, "party.toml": partyFile("Odo", "house.toml") };
  await openFiles(page, first);
  await openFiles(page, first);
  expect(await listed(page)).toHaveLength(4);

  await openFiles(page, { ...first, "base.toml": 'extends = "wsg"\n' });
  expect(await news(page)).toContain("The name party.toml was taken, so this one is party-2.toml.");
  expect(await listed(page)).toEqual([
    "Demo map Map, in use",
    "party.toml Party",
    "party-2.toml Party, in use",
    "base.toml Rules",
    "house.toml Rules",
    "base-2.toml Rules",
    "house-2.toml Rules, in use",
  ]);
  const text = async (name: string) => readFile(await download(page, name), "utf8");
  expect(await text("party.toml")).toBe(first["party.toml"]);
  expect(await text("party-2.toml")).toBe(partyFile("Odo", "house-2.toml"));
  expect(await text("house-2.toml")).toBe('extends = "base-2.toml"\n');
});

test("every kind of file can be renamed, and what names it follows", async () => {
  const page = await openApp(phone);
  await openFiles(page, {
    ...HOUSE,
    "party.toml": partyFile("Odo", "house.toml"),
    "a.toml": mapFile("Isle"),
  });
  await openFiles(page, { "b.toml": mapFile("Moor") });
  await goTo(page, "Play");
  await press(page, "Begin");

  await rename(page, "Isle", "Far Isle");
  await rename(page, "Moor.campaign", "Tuesdays");
  await rename(page, "party.toml", "band");
  await rename(page, "base.toml", "old ways.toml");
  await rename(page, "house.toml", "Old Ways");
  expect(await page.getByRole("dialog").getByRole("alert").innerText()).toContain("is taken");
  await checkScreen(page, "files-renaming");
  await press(page, "Cancel");
  await rename(page, "house.toml", "ours");
  await page.reload();

  expect(await listed(page)).toEqual([
    "Demo map Map",
    "Far Isle Map",
    "Moor Map, in use",
    "Tuesdays.campaign Campaign, in use",
    "band.toml Party, in use",
    "old ways.toml Rules",
    "ours.toml Rules, in use",
  ]);
  expect(await readFile(await download(page, "Far Isle"), "utf8")).toContain('name = "Far Isle"');
  expect(await readFile(await download(page, "band.toml"), "utf8")).toBe(partyFile("Odo", "ours.toml"));
  await goTo(page, "Trip");
  expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
});

test("nothing is removed without a question", async () => {
  const page = await openApp();
  await openFiles(page, { "party.toml": partyFile("Odo"), "a.toml": mapFile("Isle") });
  await goTo(page, "Play");
  await press(page, "Begin");
  const all = await listed(page);

  async function answerEach(answer: string) {
    await showFiles(page);
    for (const name of ["Isle.campaign", "party.toml", "Isle"]) {
      await press(page.getByRole("dialog"), `Remove ${name}`);
      await page
        .getByRole("dialog", { name: `Remove ${name}?` })
        .getByRole("button", { name: answer })
        .click();
      await settled(page);
    }
    await page.reload();
  }
  await answerEach("Keep it");
  expect(await listed(page)).toEqual(all);
  await answerEach("Remove");
  expect(await listed(page)).toEqual(["Demo map Map, in use"]);
});

test("a removed leg, and orders that were cleared, can be put back", async () => {
  const page = await openApp();
  const field = (label: string) => page.getByLabel(label, { exact: true }).inputValue();
  const undo = () => press(page.getByRole("region", { name: "News" }), "Undo");
  await goTo(page, "Trip");
  await typeLegs(page, 1, ["7 miles swamp", "9 miles road"]);
  await press(page, "Remove leg 1");
  await enter(page, "Leg 1", "10 miles road");
  await undo();
  expect([await field("Leg 1"), await field("Leg 2")]).toEqual(["7 miles swamp", "10 miles road"]);

  await toggle(page, "More options");
  await enter(page, "Hours a day", "11");
  await press(page, "Back to the usual orders");
  expect(await field("Hours a day")).toBe("");
  await undo();
  expect(await field("Hours a day")).toBe("11");
});
