import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { checkScreen, downloaded, goTo, openApp, settled } from "./support/browser";
import { chooseFiles, drag, placeOnScreen, tapPlace } from "./support/map";
import { terminal } from "./support/terminal";

interface MapInfo {
  regions: { name: string; toll: string | null; danger: string | null }[];
}

test("a land is painted and priced, and the terminal reads it", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Lands", { exact: true }).check();
  await settled(page);
  const ends = [await placeOnScreen(page, "Eel Ferry"), await placeOnScreen(page, "Gannet Light")] as const;

  await drag(page, ...ends);
  expect(await page.getByRole("alert").innerText()).toContain("name first");
  await page.getByLabel("Name", { exact: true }).fill("Eelmarch");
  await drag(page, ...ends);
  await page.getByLabel("Danger").selectOption("deadly");
  await settled(page);
  await page.getByLabel("Toll to enter").fill("3 groats");
  await page.getByLabel("Toll to enter").press("Enter");
  await settled(page);
  expect(await page.getByRole("alert").innerText()).toContain("nknown coin");
  await page.getByLabel("Toll to enter").fill("3 silver");
  await page.getByLabel("Toll to enter").press("Enter");
  await settled(page);
  await checkScreen(page, "editor-lands");

  await page.getByRole("button", { name: "Back to your maps" }).click();
  const file = await downloaded(page.getByRole("button", { name: "Download", exact: true }));
  const { regions } = terminal<MapInfo>("map", "info", file);
  expect(regions.at(-1)).toMatchObject({ name: "Eelmarch", toll: "3 sp", danger: "deadly" });
});

test("a town and a way are given prices, and a price is taken away", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", {
    "times.csv": "From,To,Days\nAshby,Brill,2\n\nPlace,X,Y,Toll\nAshby,0,0,1 cp\nBrill,40,10,\n",
  });
  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Change", { exact: true }).check();
  await tapPlace(page, "Ashby");
  const type = async (label: string, text: string) => {
    await page.getByLabel(label).fill(text);
    await page.getByLabel(label).press("Enter");
    await settled(page);
  };
  await type("Toll at the gate", "");
  await type("A bed at the inn", "8 sp");
  await page.getByLabel("Way", { exact: true }).check();
  await type("Fare, a head", "4");
  await type("Time, whoever travels", "5 hours");
  await checkScreen(page, "editor-prices");

  await page.getByRole("button", { name: "Back to your maps" }).click();
  const text = await readFile(
    await downloaded(page.getByRole("button", { name: "Download", exact: true })),
    "utf8",
  );
  for (const line of ['inn = "8 sp"', 'fare = "4 gp"', 'time = "5 h"']) expect(text).toContain(line);
  expect(text).not.toContain("toll");
});

test("a route tells its lands and shows its heights", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", {
    "key.csv": `1 hex = 6 miles
Hex,Terrain,Town,Region,Height
0101,grassland,Ashby,Vale,100
0201,hills,,Vale,1900
0301,hills,,Marches,1200
0401,grassland,Brill,Marches,400
`,
  });
  await goTo(page, "Route");
  await tapPlace(page, "Ashby");
  await tapPlace(page, "Brill");

  expect(await page.getByLabel("Itinerary").innerText()).toMatch(/enter Marches/i);
  await page.getByText("Height", { exact: true }).click();
  expect(await page.getByText("The way climbs").innerText()).toContain("climbs 1800 ft and falls 1500 ft");
  await checkScreen(page, "route-profile");
});
