/** The main flows in Firefox and WebKit. Every other test runs in Chromium. */
import { randomBytes } from "node:crypto";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import type { Journey } from "../src/engine/generated/answers";
import { feignFullStore, fillStore, makeRoom } from "./support/full-store";
import { mapFile } from "./support/samples";
import { newSite } from "./support/site";
import { terminal } from "./support/terminal";
import { isSkipped, launch, pagesIn, type Engine, type Window } from "./support/webdriver";

describe.for<Engine>(["Firefox", "WebKit"])("%s", (engine) => {
  const it = test.skipIf(isSkipped(engine));
  let app: Window;
  let site: Awaited<ReturnType<typeof newSite>>;

  beforeAll(async () => {
    if (!isSkipped(engine)) app = await launch(engine);
  });
  afterAll(() => app?.close());
  beforeEach(async ({ onTestFailed }) => {
    site = await newSite();
    onTestFailed(() => app.screenshot(`failure-${engine}`));
  });

  async function expectRoute(from: string, to: string, party: string) {
    const journey = terminal<Journey>("route", from, to, "--party", party);
    const arrival = await app.text('[aria-label="Arrival"]');
    expect(arrival).toMatch(new RegExp(`day ${journey.arrival_day}\\s+at ${journey.arrival_time}`));
  }

  async function addPlace(name: string) {
    await app.press("Maps");
    await app.press("Edit");
    await app.press("Places");
    await app.gesture("mouse", [{ x: 620, y: 600 }]);
    await app.enter("Name", name);
  }

  it("the map is painted, a route is the terminal's, and every view opens", async () => {
    await app.open(site.address);
    await app.gesture("mouse", [await app.place("Selhaven")]);
    await app.enter("To", "Thornw");
    await app.enter("Party", "2 elf");
    await app.reload();
    await expectRoute("Selhaven", "Thornwick", "2 elf");
    await app.screenshot(`${engine}-route`);
    const colours = await app.run(() => {
      const pen = new OffscreenCanvas(40, 40).getContext("2d");
      for (const ground of document.querySelectorAll<HTMLCanvasElement>(".leaflet-ground-pane canvas")) {
        pen?.drawImage(ground, 0, 0, 40, 40);
      }
      return new Set(pen?.getImageData(0, 0, 40, 40).data).size;
    });
    expect(colours).toBeGreaterThan(50);
    const figure = await app.driver.findElement({ css: '[aria-label="Arrival"] button' });
    expect(await figure.getCssValue("text-decoration-style")).toBe("dotted");
    expect(/seven days/.test(await app.text(".app"))).toBe(engine === "WebKit");

    for (const view of ["Trip", "Play", "Party", "Checks", "Rules", "Maps"]) {
      await app.press(view);
      expect(await app.text('[role="alert"]'), view).toBe("");
      await app.screenshot(`${engine}-${view.toLowerCase()}`);
    }
  });

  it("a map is opened and edited, a day is played, and a backup takes it all to a clean store", async () => {
    await app.open(site.address);
    await addPlace("Newtown");
    await app.openFile("isle.toml", mapFile("Isle"));
    await app.press("Play");
    await app.press("Begin");
    await app.press("Camp until morning");
    await app.press("Files");
    const zip = await app.download("Download everything");

    await app.open((await newSite()).address);
    await app.openFile("wayfare.zip", zip);
    await app.reload();
    await app.press("Play");
    expect(await app.text('[aria-label="Where things stand"]')).toContain("Day 2");
    await app.press("Maps");
    await app.press("Demo map");
    expect(await app.text(".mark")).toContain("Newtown");
    await app.press("Edit");
    await app.press("Undo");
    expect(await app.text(".mark")).not.toContain("Newtown");
  });

  // WebKitGTK's driver has no touch screen.
  test.skipIf(engine === "WebKit" || isSkipped(engine))("fingers choose places, pan and pinch", async () => {
    await app.open(site.address);
    await app.gesture("touch", [await app.place("Selhaven")]);
    await app.gesture("touch", [await app.place("Thornwick")]);
    await expectRoute("Selhaven", "Thornwick", "3 human, dwarf");

    const apart = async () => (await app.place("Selhaven")).y - (await app.place("Thornwick")).y;
    const along = (...xs: number[]) => xs.map((x) => ({ x, y: 650 }));
    const before = { place: await app.place("Thornwick"), apart: await apart() };
    await app.gesture("touch", along(600, 620, 660, 660));
    expect((await app.place("Thornwick")).x).toBeGreaterThan(before.place.x + 20);
    await app.gesture("touch", along(700, 720, 740), along(1000, 980, 960));
    await expect.poll(apart).toBeLessThan(before.apart * 0.9);
  });

  it("the handout prints alone", async () => {
    await app.open(site.address);
    await app.run(() => void (window.print = () => (document.body.dataset.printed = "yes")));
    await app.press("Print the handout");
    await expect.poll(() => app.run(() => document.body.dataset.printed)).toBe("yes");

    // WebKit's driver cannot print, so the styles for paper are put on the screen.
    const pdf = engine === "Firefox" ? await app.print(`${engine}-handout`) : undefined;
    if (pdf) expect(pagesIn(pdf)).toBe(1);
    await app.useStylesForPaper();
    expect((await app.text("body")).trim()).toBe((await app.text(".handout")).trim());
    expect(await app.text("body")).toContain("Ammermouth");
  });

  it("a full store is told of, the work can be downloaded, and it is saved once there is room", async () => {
    const app = await launch(engine, { storeKb: 20_000 });
    onTestFinished(() => app.close());
    await app.open(site.address);
    await app.run(engine === "Firefox" ? fillStore : feignFullStore);
    const large = `${mapFile("Isle")}\n# ${randomBytes(2 ** 20).toString("hex")}`;
    await app.openFile("isle.toml", large);
    await app.enter("Party", "2 elf");
    expect(await app.text('[role="alert"]')).toContain("its storage is full");
    expect(unzipSync(await app.download("Download my work"))).toHaveProperty(["maps/isle.toml"]);

    await app.run(makeRoom);
    await app.press("Try again");
    await expect.poll(() => app.text('[role="alert"]')).toBe("");
    await app.reload();
    expect(await app.text(".mark")).toContain("Ashby");
    expect(await (await app.field("Party")).getAttribute("value")).toBe("2 elf");
  });

  it("a new release is offered and takes over with the work, which then opens offline", async () => {
    await app.open(site.address);
    await app.enter("Party", "2 elf");
    await expect.poll(() => app.run(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await site.release();
    await app.reload();
    const isNew = () => app.run(() => document.querySelector("#new-release") !== null);
    expect(await isNew()).toBe(false);

    await (await app.control("Use it now")).click();
    await expect.poll(isNew).toBe(true);
    await site.stop();
    await app.reload();
    await expectRoute("Redscar Mine", "Ammermouth", "2 elf");
  });

  it("a worker that fails gets a message", async () => {
    await site.breakWorker();
    await app.driver.get(site.address);
    await expect.poll(() => app.text("#starting")).toContain("its engine could not be loaded");
  });
});
