/** A test cannot work the system's folder picker, so the browser's private file system stands in for the disk. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { checkScreen, goTo, openApp, settled } from "./support/browser";
import { mapFile, partyFile, writeFolder } from "./support/samples";
import { terminal } from "./support/terminal";
import { press, report } from "./support/views";
import { download, listed, names, news, openFiles, rename, showFiles } from "./support/work";

type Files = Record<string, string>;

/** Writes these files as another program would, and gives all that the folder then holds. */
function disk(page: Page, files: Files = {}): Promise<Files> {
  return page.evaluate(async (files) => {
    const root = await (await navigator.storage.getDirectory()).getDirectoryHandle("Games", { create: true });
    for (const [path, text] of Object.entries(files)) {
      const names = path.split("/");
      let folder = root;
      for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
      const file = await folder.getFileHandle(names.at(-1) ?? "", { create: true });
      await new Blob([text]).stream().pipeTo(await file.createWritable());
    }
    const all: Files = {};
    async function walk(folder: FileSystemDirectoryHandle, path: string) {
      for await (const [name, handle] of folder.entries()) {
        if (handle instanceof FileSystemFileHandle) all[path + name] = await (await handle.getFile()).text();
        else await walk(handle as FileSystemDirectoryHandle, `${path}${name}/`);
      }
    }
    await walk(root, "");
    return all;
  }, files);
}

async function chooseFolder(page: Page) {
  await page.evaluate(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle("Games", { create: true });
  });
  await showFiles(page);
  await press(page, "Choose a folder");
  await checkScreen(page, "folder");
  await page.keyboard.press("Escape");
}

async function comeBack(page: Page) {
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await settled(page);
}

async function withCampaign(): Promise<Page> {
  const page = await openApp();
  await chooseFolder(page);
  await openFiles(page, { "a.toml": mapFile("Isle"), "band.toml": partyFile("Odo") });
  await goTo(page, "Play");
  await press(page, "Begin");
  return page;
}

/** The campaign's file, after the terminal has made a note in it and camped. */
async function playedInTerminal(page: Page): Promise<string> {
  const file = join(await writeFolder(await disk(page)), "Isle.campaign");
  terminal("play", "note", file, "From the terminal");
  terminal("play", "camp", file);
  return await readFile(file, "utf8");
}

const standing = (page: Page) => report(page, "Where things stand").innerText();

test("the folder follows the app, and the app follows the folder", async () => {
  const page = await withCampaign();
  expect((await disk(page))["wayfare.toml"]).toBe(
    'map = "maps/isle.toml"\nparty = "band.toml"\nunits = "mi"\n',
  );

  const edits = {
    "Isle.campaign": await playedInTerminal(page),
    "band.toml": partyFile("Bruna"),
    "maps/isle.toml": `# Mine\n${mapFile("Isle").replace("Brack", "Cray")}`,
  };
  await disk(page, edits);
  await comeBack(page);
  expect(await standing(page)).toContain("Day 2");
  expect(await readFile(await download(page, "band.toml"), "utf8")).toBe(partyFile("Bruna"));
  await page.reload();
  await goTo(page, "Route");
  expect(await names(page)).toContain("Cray");
  expect(await disk(page)).toMatchObject(edits);

  await rename(page, "Isle.campaign", "Tuesdays");
  await press(page, "Remove band.toml");
  await press(page.getByRole("dialog", { name: "Remove band.toml?" }), "Remove");
  const paths = Object.keys(await disk(page)).filter((path) => !path.startsWith("app/"));
  expect(paths.sort()).toEqual(["Tuesdays.campaign", "maps/isle.toml", "removed/band.toml", "wayfare.toml"]);
});

test("a campaign that was played in both places is kept twice", async () => {
  const page = await withCampaign();
  const theirs = await playedInTerminal(page);
  await disk(page, { "Isle.campaign": theirs });
  await press(page, "Camp until morning");

  expect(await news(page)).toContain("Both are kept");
  expect(await disk(page)).toMatchObject({
    "Isle.campaign": await readFile(await download(page, "Isle.campaign"), "utf8"),
    "Isle-2.campaign": theirs,
  });
});

test("files that Wayfare did not write, or cannot read, are left as they are", async () => {
  const page = await openApp();
  const own = { "band.toml": partyFile("Bruna"), "wayfare.toml": 'units = "km"\n', "notes.txt": "Secret" };
  await disk(page, own);
  await openFiles(page, { "a.toml": mapFile("Isle"), "band.toml": partyFile("Odo") });
  await chooseFolder(page);
  expect(await disk(page)).toMatchObject({ ...own, "band-2.toml": partyFile("Odo") });

  const halfEdited = { "maps/isle.toml": "wayfare-map = 1\nscale = [" };
  await disk(page, halfEdited);
  await rename(page, "Isle", "isle");
  await page.keyboard.press("Escape");
  expect(await page.getByRole("alert").innerText()).toContain("maps/isle.toml has changed on disk");
  expect(await disk(page)).toMatchObject({ ...own, ...halfEdited });
});

test("a browser that has lost its work gets it back from the folder", async () => {
  const old = await withCampaign();
  const files = await disk(old);
  const page = await openApp();
  await disk(page, files);
  await chooseFolder(page);

  expect(await listed(page)).toEqual(await listed(old));
  const outsideApp = (all: Files) => Object.entries(all).filter(([path]) => !path.startsWith("app/"));
  expect(outsideApp(await disk(page)).sort()).toEqual(outsideApp(files).sort());
});

test("a later visit asks for the folder again if the browser has forgotten its leave", async () => {
  const page = await openApp();
  await chooseFolder(page);
  await page.addInitScript(() => {
    let state: PermissionState = "prompt";
    FileSystemHandle.prototype.queryPermission = async () => state;
    FileSystemHandle.prototype.requestPermission = async () => (state = "granted");
  });
  await page.reload();
  await openFiles(page, { "band.toml": partyFile("Odo") });
  expect(await disk(page)).not.toHaveProperty(["band.toml"]);

  await press(page.getByRole("alert"), "Allow");
  expect(await disk(page)).toHaveProperty(["band.toml"]);
});
