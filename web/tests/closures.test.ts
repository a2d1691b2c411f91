import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { Journey } from "../src/engine/generated/answers";
import { checkScreen, downloaded, goTo, laptop, openApp, phone, settled } from "./support/browser";
import { expectJourney } from "./support/journey";
import { drag, placeOnScreen, tap, tapPlace, type Xy } from "./support/map";
import { terminal } from "./support/terminal";
import { enter, press } from "./support/views";

const box = (page: Page, name: string | RegExp) => page.getByRole("checkbox", { name });

async function editing(device = laptop): Promise<Page> {
  const page = await openApp(device);
  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await press(page, "Show the whole map");
  return page;
}

async function tick(page: Page, name: string | RegExp) {
  await box(page, name).click();
  await settled(page);
}

async function pick(page: Page, name: string | RegExp) {
  await page.getByRole("radiogroup", { name: "What to change" }).getByRole("radio", { name }).check();
}

/** Where a cell of the demo is, from Tollbridge at 2013 and Thornwick at 2208. Even columns sit half a hex low. */
async function cellOnScreen(page: Page, column: number, row: number): Promise<Xy> {
  const [[x0, y0], [x1, y1]] = [
    await placeOnScreen(page, "Tollbridge"),
    await placeOnScreen(page, "Thornwick"),
  ];
  const down = row + (column % 2 ? 0 : 0.5) - 13.5;
  return [x0 + ((column - 20) * (x1 - x0)) / 2, y0 + (down * (y0 - y1)) / 5];
}

test("the editor opens with no brush, so a drag pans and changes nothing", async () => {
  const page = await editing();
  const [before] = await placeOnScreen(page, "Skerry");
  await drag(page, [900, 400], [1000, 400]);
  expect((await placeOnScreen(page, "Skerry"))[0]).toBeGreaterThan(before + 50);
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
});

test("Ctrl+Z in a field undoes the typing, and not the last edit", async () => {
  const page = await editing();
  await enter(page, "Name of the map", "Vale");
  await tapPlace(page, "Skerry");
  const name = page.getByLabel("Name", { exact: true });
  await name.pressSequentially("x");
  await page.keyboard.press("Control+z");
  await settled(page);
  expect([await name.inputValue(), await page.getByLabel("Name of the map").inputValue()]).toEqual([
    "Skerry",
    "Vale",
  ]);
});

test("a winter closure that is unticked and ticked again is still for winter, and its seasons can be set", async () => {
  const page = await editing(phone);
  await tap(page, await cellOnScreen(page, 16, 8));
  await pick(page, "Hex 1608");
  await tick(page, "Close it");
  await tick(page, "Close it");
  expect(await page.getByLabel("Closed ways").innerText()).toMatch(/^\s*Closed in winter\s*$/);
  await tick(page, "Autumn");
  expect(await page.getByLabel("Closed ways").innerText()).toContain("Closed in autumn and winter");
  await checkScreen(page, "closure-seasons-phone");
});

test("the demo's bridge is burnt and a stretch of road closed, and routes go round both", async () => {
  const page = await editing();
  await tap(page, await cellOnScreen(page, 21, 14));
  await tick(page, "Close the bridge");
  await checkScreen(page, "burnt-bridge");
  await tap(page, await cellOnScreen(page, 22, 18.5));
  await tick(page, "Close it from 2218 to 2219");
  await checkScreen(page, "closed-stretch");
  await press(page, "Back to your maps");
  const file = await downloaded(page.getByRole("button", { name: "Download", exact: true }));

  await goTo(page, "Route");
  await enter(page, "From", "Tollbridge");
  await enter(page, "To", "Selhaven");
  const route = terminal<Journey & { path: string[] }>(
    "route",
    "Tollbridge",
    "Selhaven",
    "--map",
    file,
    "--party",
    "3 human, dwarf",
  );
  expect(route.path.join(" ")).not.toMatch(/2114|2218 2219/);
  await expectJourney(page, route);
  await checkScreen(page, "route-round-closures");
});
