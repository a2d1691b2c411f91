/** Spreadsheets as maps: how their columns were read, and correcting that. */
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { checkScreen, goTo, openApp, phone, settled } from "./support/browser";
import { chooseFiles } from "./support/map";

const ROADS = "From,To,Distance,Lurks\nAshby,Brill,30,no\nAshby,Cove,3,yes\n";

test("a column is corrected from its drop-down, and stays so after a reload", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "roads.csv": ROADS });
  const doubts = page.getByRole("region", { name: "To check" });
  expect(await doubts.innerText()).toMatch(/taken to be miles[^]*Lurks/);
  await checkScreen(page, "map-columns");

  await page.getByRole("combobox", { name: /^Lurks/ }).selectOption("secret");
  await settled(page);
  await page.reload();
  await settled(page);
  expect(await page.getByRole("combobox", { name: /^Lurks/ }).inputValue()).toBe("secret");
  expect(await doubts.innerText()).not.toContain("Lurks");

  await doubts.getByRole("button", { name: "That is fine" }).click();
  await settled(page);
  expect(await doubts.count()).toBe(0);
});

test("a correction that cannot work says why, and the drop-down goes back", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "roads.csv": ROADS });
  await page.getByRole("combobox", { name: /^Lurks/ }).selectOption("km");
  await settled(page);

  expect(await page.getByRole("alert").innerText()).toContain("is not a distance");
  expect(await page.getByRole("combobox", { name: /^Lurks/ }).inputValue()).toBe("unread");
});

test("a list in an unknown unit is refused with the cause", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "versts.csv": "From,To,Distance (versts)\nAshby,Brill,3\n" });

  expect(await page.getByRole("alert").innerText()).toContain("in versts");
});

test("an overlay with no version line is a map, and not house rules", async () => {
  const overlay = 'base = "roads.csv"\nname = "The Roads"\n[columns]\nLurks = "secret"\n';
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "roads.csv": ROADS, "overlay.toml": overlay });

  expect(await page.getByRole("heading", { level: 2 }).innerText()).toBe("The Roads");
  expect(await page.getByRole("combobox", { name: /^Lurks/ }).inputValue()).toBe("secret");
});

/** An OpenDocument workbook of one sheet. */
function workbook(rows: string[][]): Buffer {
  const cell = (text: string) =>
    `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const table = rows.map((row) => `<table:table-row>${row.map(cell).join("")}</table:table-row>`).join("");
  return Buffer.from(
    zipSync({
      mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet"),
      "META-INF/manifest.xml": strToU8("<manifest:manifest/>"),
      "content.xml": strToU8(
        `<office:body><table:table table:name="Key">${table}</table:table></office:body>`,
      ),
    }),
  );
}

test("a workbook opens on a phone, and a corrected column can be undone", async () => {
  const key = workbook([
    ["Hex", "Terrain", "Sights worth the detour", "GM notes"],
    ["0101", "grassland", "Ashby", "The mayor is a vampire, and has been for years."],
    ["0102", "Hills, Coast", "Brill", ""],
  ]);
  const page = await openApp(phone);
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "vale.ods": key });
  await page.getByRole("combobox", { name: /^Sights/ }).selectOption("settlement");
  await checkScreen(page, "map-columns-phone");
  expect(await page.getByText("2 named places").count()).toBe(1);

  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await settled(page);
  await goTo(page, "Maps");
  expect(await page.getByRole("combobox", { name: /^Sights/ }).inputValue()).toBe("unread");
});
