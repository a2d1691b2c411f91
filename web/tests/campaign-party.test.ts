import { expect, test } from "vitest";
import { checkScreen, goTo, openApp, phone, settled } from "./support/browser";
import { choose, enter, press } from "./support/views";

test("in play, Party edits the campaign's own party and leaves the planning party alone", async () => {
  const page = await openApp(phone);
  await goTo(page, "Play");
  await press(page, "Begin");
  await goTo(page, "Route");
  await enter(page, "Party", "elf");
  await goTo(page, "Play");

  await goTo(page, "Party");
  await page.getByRole("list", { name: "4 members" }).waitFor();
  await enter(page, "Food left", "12");
  await choose(page, "Add a member", "pony");
  await enter(page, "Load", "heavy");
  expect(await page.getByRole("alert").innerText()).toContain("heavy is not a weight");
  await enter(page, "Load", "20");
  await checkScreen(page, "campaign-party-phone");

  await page.reload();
  await settled(page);
  await page.getByRole("list", { name: "5 members" }).waitFor();
  expect(await page.getByLabel("Food left").inputValue()).toMatch(/^12\slb$/);
  await page.getByRole("radio", { name: "For planning" }).check();
  await page.getByRole("list", { name: "1 member" }).waitFor();
  await goTo(page, "Play");
  expect(await page.getByRole("button", { name: "Undo the change of party" }).count()).toBe(1);
});
