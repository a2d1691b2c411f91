import { expect, test } from "vitest";
import { checkScreen, goTo, openApp, phone } from "./support/browser";
import { shownDistance } from "./support/journey";
import { choose, enter, expectReport, press, report, toggle, typeLegs } from "./support/views";

test("with kilometres chosen, bare numbers are kilometres and kilograms", async () => {
  const page = await openApp();
  await toggle(page, "More options");
  await choose(page, "Distances in", "km");
  await enter(page, "Party", "human with 10");

  await goTo(page, "Trip");
  await typeLegs(page, 1, ["30 road"]);
  expect(await shownDistance(page)).toBe(30);

  await goTo(page, "Party");
  const member = page.getByRole("listitem", { name: "human" });
  expect(await member.innerText()).toMatch(/10\skg/);
  await press(member, "Human");
  await enter(page, "Load", "12");
  expect(await member.innerText()).toMatch(/12\skg/);

  await goTo(page, "Play");
  await press(page, "Begin");
  await toggle(page, "Party and supplies");
  await enter(page, "Amount", "+5");
  await press(page, "Change supplies");
  expect(await report(page, "Where things stand").innerText()).toMatch(/5\skg of food/);
});

test("a bare wait says that it is hours, and offers days", async () => {
  const page = await openApp(phone);
  await press(page, "Add a stop");
  await enter(page, "Stop 1", "Thornwick");
  await enter(page, "Wait at stop 1", "2");
  await page.getByText("That counts as 2 hours.").waitFor();
  await checkScreen(page, "bare-wait-phone");
  await press(page, "Make it 2 days");
  expect(await page.getByLabel("Wait at stop 1").inputValue()).toBe("2 days");
});

test("a height of 1 1/2 is a foot and a half", async () => {
  const page = await openApp();
  await goTo(page, "Checks");
  await choose(page, "Check", "climb");
  await enter(page, "Height (ft)", "1 1/2");
  await expectReport(report(page, "The check"), "check", "climb", "1.5ft", "--party", "3 human, dwarf");
});

test("mistakes in fields are told in plain words, with no line number", async () => {
  const page = await openApp();
  const alert = () => page.getByRole("alert").first().innerText();
  await toggle(page, "Within reach");
  await enter(page, "Days from Redscar Mine", "2.5");
  expect(await alert()).toBe("This must be a whole number from 0 up, not 2.5.");
  await enter(page, "Party", "3 hooman");
  expect(await alert()).toContain("hooman");
  expect(await alert()).not.toContain("line 1");
});
