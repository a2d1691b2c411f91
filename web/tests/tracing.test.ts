/** The game master has only a JPEG, and five minutes. */
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Journey } from "../src/engine/generated/answers";
import { checkScreen, downloaded, goTo, laptop, openApp, phone, settled } from "./support/browser";
import { expectJourney, printedPages, shownDistance } from "./support/journey";
import { chooseFiles, drag, tap, tapPlace, wholePicture, type Xy } from "./support/map";
import { BAR, BEND, scannedMap, SIZE, TOWNS } from "./support/picture";
import { terminal } from "./support/terminal";

async function openPicture(page: Page) {
  await goTo(page, "Maps");
  await chooseFiles(page, "Start from a picture", { "Marches.jpg": await scannedMap(page) });
  return await wholePicture(page, SIZE);
}

async function nameTowns(page: Page, onScreen: (pixel: Xy) => Xy) {
  for (const [name, pixel] of Object.entries(TOWNS)) {
    await tap(page, onScreen(pixel));
    await page.keyboard.type(`${name}\n`);
    await settled(page);
  }
}

async function planRoute(page: Page, from: string, to: string) {
  await page.getByRole("link", { name: "Plan a route" }).click();
  await settled(page);
  await tapPlace(page, from);
  await tapPlace(page, to);
}

async function inTheTerminal(page: Page, from: string, to: string): Promise<Journey> {
  await page.getByRole("button", { name: "Files" }).click();
  const inUse = page.getByRole("listitem").filter({ hasText: /map, in use/i });
  const map = await downloaded(inUse.getByRole("button", { name: "Download" }));
  await page.keyboard.press("Escape");
  return terminal<Journey>("route", from, to, "--map", map, "--party", "3 human, dwarf");
}

test.for([
  ["laptop", laptop],
  ["phone", phone],
] as const)(
  "on a %s: set the scale, name the towns, trace the roads, tap two and print",
  async ([name, device]) => {
    const page = await openApp(device);
    const onScreen = await openPicture(page);
    for (const end of BAR) await tap(page, onScreen(end));
    await checkScreen(page, `scale-${name}`);
    await page.keyboard.type("50 miles\n");
    await settled(page);
    await nameTowns(page, onScreen);
    await page.getByRole("button", { name: "Next: trace the roads" }).click();
    for (const pixel of [TOWNS.Ashby, BEND, TOWNS.Brack, TOWNS.Brack]) await tap(page, onScreen(pixel));
    await checkScreen(page, `tracing-${name}`);
    await tap(page, onScreen(TOWNS.Colne));
    await planRoute(page, "Ashby", "Colne");

    // A hundred miles to Brack and fifty on, as near as a finger can place them.
    expect(Math.abs((await shownDistance(page)) - 150)).toBeLessThan(2);
    await checkScreen(page, `traced-route-${name}`);
    expect(await printedPages(page, `handout-${name}`)).toEqual([1, 1]);
    await page.reload();
    await expectJourney(page, await inTheTerminal(page, "Ashby", "Colne"));
  },
);

test("match hexes to the picture, paint them, and the route goes round what was painted", async () => {
  const page = await openApp();
  const onScreen = await openPicture(page);
  await page.getByRole("radio", { name: "Places" }).check();
  await nameTowns(page, onScreen);
  await page.getByRole("radio", { name: "Hexes" }).check();
  await tapPlace(page, "Ashby");
  await tapPlace(page, "Brack");
  await page.getByLabel("Steps from one to the other").fill("10");
  await page.getByLabel("One hex, centre to centre").fill("8");
  await checkScreen(page, "matching-hexes");
  await page.getByRole("button", { name: "Lay the hexes" }).click();
  await planRoute(page, "Ashby", "Brack");
  expect(await shownDistance(page)).toBe(80);

  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("radio", { name: "Paint" }).check();
  await page.getByRole("radio", { name: "Lake" }).check();
  await drag(page, onScreen([600, 0]), onScreen([600, 450]));
  await checkScreen(page, "painting-hexes");
  await goTo(page, "Route");
  expect(await shownDistance(page)).toBeGreaterThan(80);
  await expectJourney(page, await inTheTerminal(page, "Ashby", "Brack"));
});
