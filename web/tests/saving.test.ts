import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { checkScreen, downloaded, goTo, laptop, openApp, phone, secondTab, settled } from "./support/browser";
import { feignFullStore, makeRoom } from "./support/full-store";
import { tap } from "./support/map";
import { newSite } from "./support/site";
import { choose, enter, press, report, toggle } from "./support/views";
import { mapFile } from "./support/samples";
import { addPlace, names, openFiles } from "./support/work";

test("edits from two tabs are both kept, and survive a reload", async () => {
  const first = await openApp();
  const second = await secondTab(first);
  await addPlace(first, "Ashby", [600, 680]);
  await addPlace(second, "Brack", [1200, 650]);

  const both = expect.arrayContaining(["Ashby", "Brack"]);
  await expect.poll(() => names(first)).toEqual(both);
  await second.reload();
  await expect.poll(() => names(second)).toEqual(both);
});

test("a map's undo and redo outlast a reload, and a visit to another map", async () => {
  const page = await openApp();
  await addPlace(page, "Ashby", [600, 680]);
  await addPlace(page, "Brack", [1200, 650]);
  await press(page, "Undo");
  await openFiles(page, { "isle.toml": mapFile("Isle") });
  await goTo(page, "Maps");
  await page.getByRole("button", { name: "Demo map", exact: true }).click();
  await settled(page);
  await page.reload();
  await page.getByRole("link", { name: "Edit" }).click();

  await press(page, "Redo");
  expect(await names(page)).toEqual(expect.arrayContaining(["Ashby", "Brack"]));
  await press(page, "Undo");
  await press(page, "Undo");
  expect(await names(page)).not.toContain("Ashby");
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
});

test("choosing a map in one tab leaves another's map and half-traced road, even after a reload", async () => {
  const first = await openApp();
  const second = await secondTab(first);
  await goTo(first, "Maps");
  await first.getByRole("link", { name: "Edit" }).click();
  await first.getByRole("radio", { name: "Roads" }).check();
  await tap(first, [600, 680]);
  await tap(first, [700, 640]);

  await openFiles(second, { "isle.toml": mapFile("Isle") });
  await settled(first);
  expect(await first.getByRole("button", { name: "Undo" }).isEnabled()).toBe(true);
  await first.reload();
  await expect.poll(() => names(first)).toContain("Thornwick");
  expect(await names(second)).toContain("Ashby");
  expect(await names(await secondTab(first))).toContain("Ashby");
});

test("each tab plays its own campaign", async () => {
  const first = await openApp();
  await goTo(first, "Play");
  await press(first, "Begin");
  const second = await secondTab(first);
  await goTo(second, "Play");
  await toggle(second, "Campaigns");
  await press(second, "New campaign");
  await press(second, "Begin");

  await press(first, "Camp until morning");
  await first.reload();
  expect(await report(first, "Where things stand").innerText()).toContain("Day 2");
  expect(await report(second, "Where things stand").innerText()).toContain("Day 1");
});

test("text in a field is saved when the tab is hidden, which is all the warning that a phone gives", async () => {
  const page = await openApp();
  await goTo(page, "Party");
  await page.getByLabel("Name of the party").pressSequentially("The Lanterns");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await settled(page);

  const other = await secondTab(page);
  await goTo(other, "Party");
  expect(await other.getByLabel("Name of the party").inputValue()).toBe("The Lanterns");
});

test("work that cannot be read is not saved over", async () => {
  const page = await openApp();
  await enter(page, "Party", "9 elf");
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (key === "settings") throw new DOMException("Connection lost", "UnknownError");
      return get.call(this, key);
    };
  });
  await page.reload();
  await choose(page, "Game", "ose");

  expect(await page.getByRole("alert").innerText()).toContain("could not be read");
  expect(await (await secondTab(page)).getByLabel("Party", { exact: true }).inputValue()).toBe("9 elf");
});

test("Safari's seven days are told of on each visit, with what to do, until the app is installed", async () => {
  const page = await openApp(phone);
  const notice = page.getByRole("status").filter({ hasText: "seven days" });
  expect(await notice.count()).toBe(0);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  await page.reload();
  await checkScreen(page, "seven-days");
  await press(notice, "Dismiss");
  expect(await notice.count()).toBe(0);

  await page.reload();
  await press(notice, "Keep it safe");
  expect(await page.getByRole("dialog").innerText()).toContain("Add to Home Screen");
  await checkScreen(page, "seven-days-advice");

  await page.addInitScript(() => {
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query.includes("standalone") ? "all" : query);
  });
  await page.reload();
  await settled(page);
  expect(await notice.count()).toBe(0);
});

test("a failed save is shown, the work can still be downloaded, and trying again keeps it", async () => {
  const page = await openApp();
  await page.evaluate(feignFullStore);
  await addPlace(page, "Ashby", [600, 680]);

  expect(await page.getByRole("alert").innerText()).toContain(
    "Not saved. This browser refused: its storage is full",
  );
  await checkScreen(page, "not-saved");
  const zip = unzipSync(
    await readFile(await downloaded(page.getByRole("button", { name: "Download my work" }))),
  );
  expect(strFromU8(zip["maps/the-vale-of-ammer.toml"] ?? new Uint8Array())).toContain('name = "Ashby"');

  await page.evaluate(makeRoom);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByText("Saved", { exact: true }).waitFor();
  await page.reload();
  await expect.poll(() => names(page)).toContain("Ashby");
});

test.for([true, false])(
  "a copy is urged only when lasting storage is refused (granted: %s)",
  async (granted) => {
    const page = await openApp();
    await page.evaluate((granted) => void (navigator.storage.persist = async () => granted), granted);
    await addPlace(page, "Ashby", [600, 680]);

    expect(await page.getByRole("button", { name: "Keep it safe" }).isVisible()).toBe(!granted);
  },
);

test("a new release takes over in the tab that asks for it, and leaves the others be", async () => {
  const site = await newSite();
  const first = await openApp({ ...laptop, serviceWorkers: "allow" }, site.address);
  await expect.poll(() => first.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await site.release();
  const second = await secondTab(first);

  for (const page of [second, first]) {
    expect(await page.locator("#new-release").count()).toBe(0);
    await page.getByRole("button", { name: "Use it now" }).click();
    await page.locator("#new-release").waitFor({ state: "attached" });
  }
});

test("the app works offline after one visit, licences and all", async () => {
  const page = await openApp({ ...laptop, serviceWorkers: "allow" });
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await page.context().setOffline(true);
  await page.reload();

  await expect.poll(() => names(page)).toContain("Thornwick");
  await page.getByRole("button", { name: "About" }).click();
  const notices = await page
    .getByRole("dialog")
    .getByRole("link")
    .evaluateAll((links) =>
      Promise.all(links.map(async (link) => (await fetch((link as HTMLAnchorElement).href)).text())),
    );
  expect(notices.map((text) => /licen[cs]e/i.test(text))).toEqual(Array(7).fill(true));
});
