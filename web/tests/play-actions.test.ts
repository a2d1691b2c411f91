import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { goTo, laptop, openApp, phone, settled } from "./support/browser";
import { choose, enter, report, toggle } from "./support/views";

const standing = (page: Page) => report(page, "Where things stand").innerText();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

describe.each([
  ["a mouse", laptop],
  ["a finger", phone],
])("with %s", (_, device) => {
  /** Presses where a button is now, whatever comes to lie there. */
  async function hit(target: Locator, times = 1) {
    const page = target.page();
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.evaluate(
      (it) => it.getBoundingClientRect().toJSON() as DOMRect,
    );
    const at = [x + width / 2, y + height / 2] as const;
    if (device.hasTouch) await Promise.all(Array.from({ length: times }, () => page.touchscreen.tap(...at)));
    else await page.mouse.click(...at, { clickCount: times });
    await settled(page);
  }

  async function type(page: Page, label: string, text: string) {
    await page.getByLabel(label, { exact: true }).focus();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(text);
  }

  test("a place that is typed is the one used, with no leaving the field first", async () => {
    const page = await openApp(device);
    await goTo(page, "Play");
    await enter(page, "Starting at", "Ammermouth");
    await type(page, "Starting at", "Redscar Mine");
    await hit(button(page, "Begin"));
    expect(await standing(page)).toContain("at Redscar Mine");

    await enter(page, "Head for", "Thornwick");
    await type(page, "Head for", "Ammermouth");
    await hit(button(page, "Next day"));
    expect(await standing(page)).toContain("heading for Ammermouth");

    await toggle(page, "Party and supplies");
    await enter(page, "Set the party down at", "Thornwick");
    await type(page, "Set the party down at", "Eel Ferry");
    await page.keyboard.press("Enter");
    await settled(page);
    expect(await standing(page)).toContain("at Eel Ferry");
  });

  test("a double press acts once, but undoes twice", async () => {
    const page = await openApp(device);
    await goTo(page, "Play");
    await choose(page, "Game", "5e");
    await choose(page, "Our own dice", "players");
    await hit(button(page, "Begin"), 2);
    await toggle(page, "Campaigns");
    expect(await page.getByRole("radio", { name: /campaign/ }).count()).toBe(1);

    await hit(button(page, "Camp until morning"), 2);
    expect(await standing(page)).toContain("Day 2");

    await toggle(page, "Party and supplies");
    await enter(page, "Amount", "+10 lb");
    await hit(button(page, "Change supplies"), 2);
    expect(await standing(page)).toMatch(/ 10\slb of food/);

    await hit(page.getByRole("button", { name: /^Undo/ }), 2);
    expect(await standing(page)).toContain("Day 1");

    await toggle(page, "Orders");
    await enter(page, "Hours a day", "12");
    await enter(page, "Head for", "Thornwick");
    await hit(button(page, "Next day"), 2);
    await hit(button(page, "Roll for us"), 2);
    expect(await page.getByRole("form", { name: /^Roll/ }).getAttribute("aria-label")).toBe("Roll 2");
  });
});
