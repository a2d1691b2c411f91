/** Down the river, two days' wait, then a ship, on an Azgaar world. */
import { expect, test } from "vitest";
import type { Reach, Route } from "../src/engine/generated/answers";
import { azgaarWorld, SIZE, STRAIT } from "./support/azgaar";
import { checkScreen, downloaded, goTo, openApp, settled } from "./support/browser";
import { expectJourney, shownDistance } from "./support/journey";
import { chooseFiles, tap, tapPlace, wholePicture } from "./support/map";
import { terminal } from "./support/terminal";

test("out and home by boat, in kilometres, round a closed sea lane, and where a courier gets to", async () => {
  const page = await openApp();
  const inTheTerminal = async <T>(...args: string[]) => {
    await page.getByRole("button", { name: "Files" }).click();
    const inUse = page.getByRole("listitem").filter({ hasText: /map, in use/i });
    const map = await downloaded(inUse.getByRole("button", { name: "Download" }));
    await page.keyboard.press("Escape");
    return terminal<T>(...args, "--map", map);
  };
  const voyage = (from: string, to: string) =>
    inTheTerminal<Route>(
      "route",
      from,
      to,
      "--via",
      "Rivermouth",
      "--wait",
      "2d",
      "--hire",
      "--party",
      "3 human, dwarf",
    );
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "skarn.json": azgaarWorld() });
  await goTo(page, "Route");

  await tapPlace(page, "Highford");
  await tapPlace(page, "Skarn");
  await page.getByRole("button", { name: "Hire passage" }).click();
  await page.getByRole("button", { name: "Add a stop" }).click();
  await tapPlace(page, "Rivermouth");
  await page.getByLabel("Wait at stop 1").fill("2 days");
  await page.keyboard.press("Enter");
  const out = await voyage("Highford", "Skarn");
  expect(out.directions[0]?.how).toBe("downstream by keelboat");
  await expectJourney(page, out);
  await checkScreen(page, "river-and-sea");

  await page.getByRole("button", { name: "Go the other way" }).click();
  const home = await voyage("Skarn", "Highford");
  expect(home.arrival_day).toBeGreaterThan(out.arrival_day);
  await expectJourney(page, home);

  await page.getByText("More options").click();
  await page.getByLabel("Distances in").selectOption("km");
  expect(await shownDistance(page)).toBeCloseTo(home.miles * 1.609344, 0);
  await checkScreen(page, "more-options");
  await page.getByLabel("Distances in").selectOption("mi");

  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("radio", { name: "Change" }).check();
  await tap(page, (await wholePicture(page, SIZE))(STRAIT));
  await page.getByRole("checkbox", { name: "Close the whole sea lane" }).check();
  await checkScreen(page, "closing-a-lane");
  await goTo(page, "Route");
  const roundabout = await voyage("Skarn", "Highford");
  expect(roundabout.miles).toBeGreaterThan(home.miles);
  await expectJourney(page, roundabout);

  await tapPlace(page, "Highford");
  await page.getByRole("textbox", { name: "Party" }).fill("human on light horse");
  await page.getByText("Within reach").click();
  await settled(page);
  const courier = ["--party", "human on light horse", "--hire"];
  const { places } = await inTheTerminal<Reach>("reach", "Highford", "--days", "5", ...courier);
  const listed = page.getByLabel("Places within reach").locator("td:first-child");
  expect(await listed.allInnerTexts()).toEqual(places.map(({ name }) => name));
  expect(places.map(({ name }) => name)).toContain("Northwick");
  await checkScreen(page, "reach");
});
