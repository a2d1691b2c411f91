import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { checkScreen, downloaded, goTo, openApp, settled } from "./support/browser";
import { chooseFiles, drag, placeOnScreen, tapPlace } from "./support/map";
import { terminal } from "./support/terminal";

interface MapInfo {
  cells: number;
  places: { name: string }[];
  terrain: Record<string, number>;
  unknown: string[];
}

const GLOOM = `0101 grass "Ashby"\n0201 zzyzx\n0301 zzyzx\n0401 grass "Brack"\n`;

test("unknown terrain and a missing scale are asked for, and the answers go into the terminal's file", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "gloom.txt": GLOOM });
  await checkScreen(page, "map-questions");

  await page.getByLabel("One hex, centre to centre").fill("10 km");
  await page.getByRole("button", { name: "Set the scale" }).click();
  await page.getByLabel("zzyzx").selectOption("swamp");
  await settled(page);

  expect(await page.getByText("This map gives no scale").count()).toBe(0);
  const file = await downloaded(page.getByRole("button", { name: "Download", exact: true }));
  expect(await readFile(file, "utf8")).toContain('scale = "10 km"');
  expect(terminal<MapInfo>("map", "info", file)).toMatchObject({ terrain: { swamp: 2 }, unknown: [] });
});

test("an overlay opens with its base, and says so when that is missing", async () => {
  const overlay = `wayfare-map = 1\nbase = "maps/Gloom.txt"\nname = "Gloomier"\n`;
  const page = await openApp();
  await goTo(page, "Maps");

  await chooseFiles(page, "Open a map file", { "more.toml": overlay });
  expect(await page.getByRole("alert").innerText()).toContain("Gloom.txt is needed too");
  expect(await page.getByRole("heading", { level: 2 }).innerText()).toBe("The Vale of Ammer");

  await chooseFiles(page, "Open a map file", { "gloom.txt": GLOOM, "more.toml": overlay });
  expect(await page.getByRole("heading", { level: 2 }).innerText()).toBe("Gloomier");
});

test("a map that is dropped on the page opens, and its names stay text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await openApp();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "roads.csv"));
    return dropped;
  }, `from,to,distance\n${name},Brack,12\nBrack,Colne,30\n`);
  await page.dispatchEvent("body", "drop", { dataTransfer });

  await expect.poll(() => page.locator(".mark").allInnerTexts()).toContain(name);
  expect(await page.locator("main img").count()).toBe(0);
});

test("a blank map is painted and named, and every step can be undone and redone", async () => {
  const page = await openApp();
  const info = async () => {
    await page.getByRole("button", { name: "Back to your maps" }).click();
    const file = await downloaded(page.getByRole("button", { name: "Download", exact: true }));
    await page.getByRole("link", { name: "Edit" }).click();
    const { terrain, places } = terminal<MapInfo>("map", "info", file);
    return { isWooded: "forest" in terrain, places: places.map(({ name }) => name) };
  };
  const press = async (name: string, times: number) => {
    for (let time = 0; time < times; time++) await page.getByRole("button", { name }).click();
    await settled(page);
  };
  await goTo(page, "Maps");
  await press("Start a blank map", 1);
  await checkScreen(page, "blank-map");
  await press("Start the map", 1);

  await page.getByRole("radio", { name: "Paint" }).check();
  await drag(page, [700, 300], [1000, 500]);
  await page.getByRole("radio", { name: "Places" }).check();
  await page.getByRole("application").press("Enter");
  await page.getByLabel("Name", { exact: true }).fill("Ashby");
  await press("Add the place", 1);
  await page.getByRole("radio", { name: "Change" }).check();
  await tapPlace(page, "Ashby");
  await page.getByLabel("Name", { exact: true }).fill("Ashford");
  await page.keyboard.press("Enter");
  await checkScreen(page, "change-place");
  await placeOnScreen(page, "Ashford");
  expect(await info()).toEqual({ isWooded: true, places: ["Ashford"] });

  await press("Undo", 3);
  expect(await info()).toEqual({ isWooded: false, places: [] });
  await press("Redo", 2);
  expect(await info()).toEqual({ isWooded: true, places: ["Ashby"] });
});
