/** Drives the built app in the system's own Firefox or WebKit, which Playwright cannot. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { Builder, By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { Command, Name } from "selenium-webdriver/lib/command.js";
import which from "which";
import { writeFolder } from "./samples";

/** Selenium's types lack these, or have them under another path. */
const require = createRequire(import.meta.url);
const { DriverService } = require("selenium-webdriver/remote") as typeof import("selenium-webdriver/remote");
const { findFreePort } = require("selenium-webdriver/net/portprober") as { findFreePort(): Promise<number> };

export type Engine = "Firefox" | "WebKit";

/** The programs that each needs on `PATH`. */
const PROGRAMS = { Firefox: ["geckodriver"], WebKit: ["WebKitWebDriver", "Xvfb"] };
const PATIENCE_MS = 60_000;

/** Where `CI` is set, a missing browser fails its tests instead. */
export function isSkipped(engine: Engine): boolean {
  return !process.env.CI && !PROGRAMS[engine].every((program) => which.sync(program, { nothrow: true }));
}

/** Only Firefox can be given a small store. */
export async function launch(engine: Engine, { storeKb = -1 } = {}): Promise<Window> {
  const window = await (engine === "Firefox" ? launchFirefox(storeKb) : launchWebKit());
  await window.driver.manage().window().setRect({ width: 1366, height: 900 });
  await window.driver.manage().setTimeouts({ script: PATIENCE_MS });
  return window;
}

async function launchFirefox(storeKb: number) {
  const options = new firefox.Options()
    .setBinary(which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox"))
    .addArguments("-headless")
    .setPreference("dom.w3c_touch_events.enabled", 1)
    .setPreference("dom.quotaManager.temporaryStorage.fixedLimit", storeKb)
    .setPreference("permissions.default.persistent-storage", 2);
  const service = new firefox.ServiceBuilder(which.sync("geckodriver"));
  const builder = new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service);
  return new Window(await builder.build());
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function launchWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort();
  const service = new DriverService(which.sync("WebKitWebDriver"), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: `:${String(display).trim()}` },
  });
  const stop = () => service.kill().finally(() => screen.kill());
  try {
    const builder = new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" });
    return new Window(await builder.build(), stop);
  } catch (error) {
    await stop();
    throw error;
  }
}

export class Window {
  constructor(
    readonly driver: WebDriver,
    private readonly stop?: () => Promise<unknown>,
  ) {}

  async close(): Promise<void> {
    await this.driver.quit().finally(this.stop);
  }

  async open(address: string): Promise<void> {
    await this.driver.get(address);
    await this.settled();
  }

  async reload(): Promise<void> {
    // The driver's own reload goes round the service worker.
    const page = await this.driver.findElement(By.css("html"));
    await this.run(() => void setTimeout(() => location.reload()));
    await this.driver.wait(
      () =>
        page.getTagName().then(
          () => false,
          () => true,
        ),
      PATIENCE_MS,
    );
    await this.settled();
  }

  /** Waits until the engine has answered, the map is drawn and the work is saved. */
  async settled(): Promise<void> {
    await this.run(async () => {
      for (let quiet = 0; quiet < 4;) {
        await new Promise((done) => setTimeout(done, 50));
        quiet = document.querySelector('.app[data-busy="false"]') ? quiet + 1 : 0;
      }
    });
  }

  /** Runs a function in the page. */
  run<T, Args extends unknown[]>(script: (...args: Args) => T | Promise<T>, ...args: Args): Promise<T> {
    return this.driver.executeScript<T>(script, ...args);
  }

  /** The text of all that a selector finds. */
  text(selector: string): Promise<string> {
    return this.run(
      (selector) =>
        [...document.querySelectorAll<HTMLElement>(selector)].map((it) => it.innerText).join("\n"),
      selector,
    );
  }

  /** A button, link or label with this name, in the open dialog if there is one. */
  control(name: string): Promise<WebElement> {
    const named = `[@aria-label="${name}" or normalize-space()="${name}"]`;
    return this.#find(`*[self::button or self::a or self::label]${named}`);
  }

  field(label: string): Promise<WebElement> {
    const labelled = `ancestor::label[normalize-space(span)="${label}" or normalize-space()="${label}"]`;
    return this.#find(`input[@aria-label="${label}" or ${labelled}]`);
  }

  async press(name: string): Promise<void> {
    await (await this.control(name)).click();
    await this.settled();
  }

  /** Types over what a field holds, and presses Enter. */
  async enter(label: string, text: string): Promise<void> {
    const field = await this.field(label);
    await field.click();
    await this.run((field) => (field as unknown as HTMLInputElement).select(), field);
    await field.sendKeys(text);
    await this.settled();
    await field.sendKeys(Key.ENTER);
    await this.settled();
  }

  async openFile(name: string, contents: string | Buffer): Promise<void> {
    const path = join(await writeFolder({ [name]: contents }), name);
    await this.press("Files");
    await (await this.field("Open files")).sendKeys(path);
    await this.settled();
  }

  /** Presses a button, and gives what it offers as a download. WebDriver cannot reach the file itself. */
  async download(button: string): Promise<Buffer> {
    await this.run(() => {
      HTMLAnchorElement.prototype.click = function () {
        document.body.dataset.download = this.href;
      };
    });
    await this.press(button);
    const address = await this.driver.wait(() => this.run(() => document.body.dataset.download), PATIENCE_MS);
    const encoded = await this.run(async (address) => {
      delete document.body.dataset.download;
      const reader = new FileReader();
      reader.readAsDataURL(await (await fetch(address ?? "")).blob());
      await new Promise((done) => (reader.onload = done));
      return String(reader.result);
    }, address);
    return Buffer.from(encoded.slice(encoded.indexOf(",") + 1), "base64");
  }

  /** Where on the screen the symbol of a named place is. */
  async place(name: string): Promise<Point> {
    const symbol = await this.#find(
      `*[contains(@class, "mark")][normalize-space()="${name}"]//*[local-name()="svg"]`,
    );
    return await this.run((symbol) => {
      const { x, y, width, height } = (symbol as unknown as Element).getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, symbol);
  }

  /** Each pointer goes down at its first point, moves through the rest and lifts, all at the same time. */
  async gesture(pointerType: "mouse" | "touch", ...paths: Point[][]): Promise<void> {
    const actions = paths.map((path, index) => {
      const [first, ...rest] = path.map((point, step) => ({
        type: "pointerMove",
        duration: step ? 100 : 0,
        ...point,
      }));
      const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
      return { type: "pointer", id: `${pointerType} ${index}`, parameters: { pointerType }, actions };
    });
    await this.driver.execute(new Command(Name.ACTIONS).setParameter("actions", actions));
    await this.settled();
  }

  /** Gives a PDF, and leaves it in `screenshots`. */
  async print(name: string): Promise<Buffer> {
    const printed: unknown = await this.driver.execute(new Command("printPage"));
    const pdf = Buffer.from(String(printed), "base64");
    await keep(`${name}.pdf`, pdf);
    return pdf;
  }

  async useStylesForPaper(): Promise<void> {
    await this.run(() => {
      for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
        if (rule instanceof CSSMediaRule && rule.media.mediaText === "print") rule.media.mediaText = "all";
        else if (rule instanceof CSSMediaRule && rule.media.mediaText === "screen")
          rule.media.mediaText = "not all";
      }
    });
  }

  async screenshot(name: string): Promise<void> {
    await keep(`${name}.png`, Buffer.from(await this.driver.takeScreenshot(), "base64"));
  }

  async #find(path: string): Promise<WebElement> {
    const located = By.xpath(`//dialog[@open]//${path} | /html[not(.//dialog[@open])]//${path}`);
    const find = async () => (await this.driver.findElements(located))[0];
    return (await this.driver.wait(find, PATIENCE_MS, `nothing fits ${path}`)) as WebElement;
  }
}

export interface Point {
  x: number;
  y: number;
}

/** Firefox packs a PDF's list of pages into its streams. */
export function pagesIn(pdf: Buffer): number {
  const streams = pdf.toString("latin1").matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs);
  const objects = [...streams].map(([, packed = ""]) => inflateSync(Buffer.from(packed, "latin1")));
  return (
    Buffer.concat([pdf, ...objects])
      .toString("latin1")
      .match(/\/Type ?\/Page\b/g)?.length ?? 0
  );
}

async function keep(name: string, contents: Buffer) {
  await mkdir("screenshots", { recursive: true });
  await writeFile(`screenshots/${name}`, contents);
}
