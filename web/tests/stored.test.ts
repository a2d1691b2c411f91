/** What one release has saved in the browser, every later one opens. */
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { goTo, openApp, secondTab, settled } from "./support/browser";
import { shownDistance } from "./support/journey";
import { enter, report } from "./support/views";

type Records = Record<string, unknown>;

const CAMPAIGN = new URL("../../crates/wayfare/tests/engine/campaign/format-1.campaign", import.meta.url);
const map = (name: string) => `wayfare-map = 1
name = "${name}"
scale = "6 mi"
key = { g = "grassland" }
grid.rows = "ggg"
place = [{ name = "Ashby", at = "0101" }, { name = "Brack", at = "0301" }]`;
const route = { stops: [{ place: "Ashby" }, { place: "Brack" }], avoid: "" };

/** Never edit this to make a test pass. `settings` has fewer fields than the app's, as after one is added. */
const VERSION_1: Records = {
  settings: JSON.stringify({ rules: "ose", partyFile: "band.toml", units: "km" }),
  library: JSON.stringify({ party: [{ name: "band.toml", text: '[[member]]\nname = "Odo"' }] }),
  appearance: JSON.stringify({ theme: "dark" }),
  shelf: JSON.stringify({
    current: "a",
    maps: [
      { id: "demo", name: "Demo map", origin: { kind: "demo" } },
      { id: "a", name: "Edited", origin: { kind: "files", pictures: [] } },
    ],
  }),
  "map files a": [{ name: "a.toml", bytes: new TextEncoder().encode(map("As opened")) }],
  "map draft a": map("Edited"),
  routes: JSON.stringify({ a: { ...route, shortest: false, hire: false, secrets: false } }),
  campaigns: JSON.stringify({ current: "b", all: [{ id: "b", name: "b.campaign" }] }),
  "campaign file b": readFileSync(CAMPAIGN, "utf8"),
};

/** Puts these records in the app's database, and gives all that it then holds. */
function database(page: Page, version = 0, records: Records = {}): Promise<unknown[]> {
  return page.evaluate(
    async ({ version, records }) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
      const opened = await result(indexedDB.open("wayfare"));
      const store = opened.transaction("work", "readwrite").objectStore("work");
      for (const [key, value] of Object.entries(records)) store.put({ version, value }, key);
      return await result(store.getAll());
    },
    { version, records },
  );
}

test("work saved in version 1 opens whole", async () => {
  const first = await openApp();
  await database(first, 1, VERSION_1);
  const page = await secondTab(first);

  expect(await shownDistance(page)).toBe(19.3);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await goTo(page, "Party");
  expect(await page.getByRole("listitem", { name: "Odo" }).count()).toBe(1);
  await goTo(page, "Maps");
  expect(await page.getByRole("heading", { name: "Edited" }).count()).toBe(1);
  await goTo(page, "Play");
  expect(await report(page, "Where things stand").innerText()).toContain("Day 4");
});

test("a sheet that version 1 took in still opens, though a new one like it is refused", async () => {
  const first = await openApp();
  const list = "From,To,Distance (versts)\nAshby,Brack,3\n";
  await database(first, 1, {
    shelf: JSON.stringify({
      current: "a",
      maps: [{ id: "a", name: "versts", origin: { kind: "files", pictures: [] } }],
    }),
    "map files a": [{ name: "versts.csv", bytes: new TextEncoder().encode(list) }],
  });
  const page = await secondTab(first);
  await goTo(page, "Maps");

  expect(await page.getByText("2 named places").count()).toBe(1);
  expect(await page.getByRole("region", { name: "To check" }).innerText()).toContain("in versts");
});

test("work saved by a newer version is left as it is", async () => {
  const page = await openApp();
  const before = await database(page, 2, VERSION_1);
  await page.reload();
  await settled(page);
  await enter(page, "Party", "elf");

  expect(await page.getByRole("alert").innerText()).toContain("a newer Wayfare");
  expect(await database(page)).toEqual(before);
});
