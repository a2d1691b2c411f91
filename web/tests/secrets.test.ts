import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { checkScreen, goTo, openApp, settled } from "./support/browser";
import { printedPages } from "./support/journey";
import { chooseFiles } from "./support/map";
import { playersScreen } from "./support/play";
import { choose, enter, press, toggle } from "./support/views";

const SECRETS = /Abbey|Wyrm|Smugglers/;
const FEN = `wayfare-map = 1
scale = "6 mi"
secret = ["0301"]
key = { g = "grassland", s = "swamp" }
grid = { rows = "ggsgg" }
line = [{ kind = "river", name = "Styx", through = ["0401"], secret = true }]`;

/** All the words that the browser's own Print would put on paper, those of the drawing too. */
async function onPaper(page: Page): Promise<string> {
  await page.emulateMedia({ media: "print" });
  const text = await page.locator("body").innerText();
  const drawn = await page.locator(".handout img").evaluateAll(async (images: HTMLImageElement[]) => {
    const svg = images[0] ? await (await fetch(images[0].src)).text() : "";
    return svg.match(/>[^<]{1,99}<\/text/g) ?? [];
  });
  await page.emulateMedia({ media: "screen" });
  return text + drawn.join();
}

const handoutIsReady = (page: Page) => page.locator(".handout").waitFor({ state: "attached" });

test("the browser's own Print gives the handout, and never the game master's map", async () => {
  const page = await openApp();
  expect(await page.locator("body").innerText()).toMatch(SECRETS);
  await handoutIsReady(page);
  expect(await onPaper(page)).toMatch(/^Arrive on day.*Redscar Mine to Ammermouth/s);
  expect(await onPaper(page)).not.toMatch(SECRETS);
  for (const view of ["Maps", "Play"]) {
    await goTo(page, view);
    expect(await onPaper(page)).toMatch(/^The game master’s map is not printed[^\n]*$/);
  }
  await goTo(page, "Party");
  expect(await onPaper(page)).toMatch(/dwarf/i);
});

test("knowing the secret ways puts none on a handout that takes none, and ends with the other orders", async () => {
  const page = await openApp();
  await toggle(page, "More options");
  const known = page.getByLabel("Secret ways and places are known");
  await known.check();
  await printedPages(page, "handout-secrets-known");
  expect(await onPaper(page)).not.toMatch(SECRETS);
  expect(await page.locator("main").innerText()).not.toContain("differs");
  await press(page, "Back to the usual orders");
  expect(await known.isChecked()).toBe(false);
});

test("a handout tells of no secret ground or river, and the game master learns that it differs", async () => {
  const page = await openApp();
  await goTo(page, "Maps");
  await chooseFiles(page, "Open a map file", { "fen.toml": FEN });
  await goTo(page, "Route");
  await enter(page, "From", "0101");
  await enter(page, "To", "0501");
  expect(await printedPages(page, "handout-unmapped")).toEqual([1, 1]);
  expect(await onPaper(page)).toContain("unmapped country");
  expect(await onPaper(page)).not.toMatch(/swamp|Styx|stream|\bcross|differs/i);
  expect(await page.locator("main").innerText()).toContain("differs from your answer");
});

test("the print dialog opens once for each asking, and not when the units change", async () => {
  const page = await openApp();
  await page.evaluate(() => void (window.print = () => (document.body.dataset.prints += "x")));
  await page.evaluate(() => (document.body.dataset.prints = ""));
  const prints = () => page.locator("body").getAttribute("data-prints");
  await press(page, "Print the handout");
  await expect.poll(prints).toBe("x");
  await toggle(page, "More options");
  await choose(page, "Distances in", "km");
  await expect
    .poll(() => page.locator(".handout").allTextContents(), { timeout: 30_000 })
    .toEqual([expect.stringContaining(" km")]);
  await settled(page);
  expect(await prints()).toBe("x");
  await page.keyboard.press("Control+p");
  await expect.poll(prints).toBe("xx");
});

test("the players' screen leads nowhere, and shows no map once its campaign is removed", async () => {
  const page = await openApp();
  await goTo(page, "Play");
  await press(page, "Begin");
  const players = await playersScreen(page);
  await checkScreen(players, "players-screen");
  await players.pdf({ path: "screenshots/players-screen.pdf" });
  expect(await players.getByRole("link").count()).toBe(0);
  const buttons = await players
    .getByRole("button")
    .evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent.trim()));
  expect(buttons).toEqual(["The players’ log", "Zoom in", "Zoom out", "Show the whole map"]);
  expect(await players.evaluate(() => history.length)).toBe(1);

  await toggle(page, "Campaigns");
  await press(page, "Remove");
  await press(page.getByRole("dialog"), "Remove");
  await players.getByText("There is no campaign to show").waitFor();
  expect(await players.locator("canvas, .mark").count()).toBe(0);
  await players.reload();
  await players.getByText("There is no campaign to show").waitFor();
  expect(await players.locator("canvas, .mark").count()).toBe(0);
});
