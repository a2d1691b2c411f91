import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { checkScreen, downloaded, goTo, laptop, openApp, secondTab, settled } from "./support/browser";
import { tap, type Xy } from "./support/map";

async function addPlace(page: Page, name: string, at: Xy) {
  await goTo(page, "Maps");
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByRole("radio", { name: "Places" }).check();
  await tap(page, at);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await settled(page);
}

function names(page: Page): Promise<string[]> {
  return page.locator(".mark").allInnerTexts();
}

test("edits from two tabs are both kept, and survive a reload", async () => {
  const first = await openApp();
  const second = await secondTab(first);
  await addPlace(first, "Ashby", [600, 680]);
  await addPlace(second, "Brack", [1200, 650]);

  const both = expect.arrayContaining(["Ashby", "Brack"]);
  await expect.poll(() => names(first)).toEqual(both);
  expect(await first.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  await second.reload();
  await expect.poll(() => names(second)).toEqual(both);
});

test("a failed save is shown, the work can still be downloaded, and trying again keeps it", async () => {
  const page = await openApp();
  const mend = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    return () => void (IDBObjectStore.prototype.put = put);
  });
  await addPlace(page, "Ashby", [600, 680]);

  expect(await page.getByRole("alert").innerText()).toContain(
    "Not saved. This browser refused: its storage is full",
  );
  await checkScreen(page, "not-saved");
  const zip = unzipSync(
    await readFile(await downloaded(page.getByRole("button", { name: "Download my work" }))),
  );
  expect(strFromU8(zip["maps/the-vale-of-ammer.toml"] ?? new Uint8Array())).toContain('name = "Ashby"');

  await mend.evaluate((mend) => mend());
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

    expect(await page.getByRole("button", { name: "Download a copy" }).isVisible()).toBe(!granted);
  },
);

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
