import { expect, test } from "vitest";
import type { Journey } from "../src/engine/generated/answers";
import { checkScreen, goTo, openApp, phone } from "./support/browser";
import { terminal } from "./support/terminal";
import { choose, enter, press, report, toggle, typeLegs } from "./support/views";

const LEGS = ["24mi road town toll=2sp", "1 night wait", "100mi sea by sailing-ship"];

test("a trip says what it costs, as the terminal does, with its arithmetic a tap away", async () => {
  const page = await openApp();
  await goTo(page, "Trip");
  await choose(page, "Game", "5e");
  await enter(page, "Party", "4 adventurers");
  await typeLegs(page, 1, LEGS);
  const arrival = page.getByRole("status", { name: "Arrival" });
  expect(terminal<Journey>("trip", ...LEGS, "--rules", "5e", "--party", "4").cost.total).toBe(44);
  expect(await arrival.innerText()).toMatch(/It costs 44\sgp for fares \(40\sgp/);
  await arrival.getByTitle("Why that much").click();
  await page.getByText(/4 berths × 100\smiles × 1\ssp a mile/).waitFor();
  await checkScreen(page, "money-trip");
  await page.keyboard.press("Escape");

  await toggle(page, "More options");
  await choose(page, "Living", "none");
  expect(await arrival.innerText()).toMatch(/It costs 40\sgp 8\ssp/);
});

test("in play the party buys and pays out of its purse", async () => {
  const page = await openApp(phone);
  const standing = () => report(page, "Where things stand").innerText();
  await goTo(page, "Play");
  await choose(page, "Game", "5e");
  await enter(page, "Party", "Ann, Bo");
  await enter(page, "Starting at", "Thornwick");
  await enter(page, "Purse", "20 gp");
  await press(page, "Begin");
  await press(page, "Camp until morning");
  expect(await standing()).toMatch(/Purse: 18\sgp 4\ssp/);

  await toggle(page, "Party and supplies");
  await enter(page, "Amount", "7 days");
  await press(page, "Buy that much");
  expect(await standing()).toMatch(/14\slb of food.*Purse: 11\sgp 4\ssp/s);
  await page.getByLabel("Purse", { exact: true }).fill("-4 sp");
  await press(page, "Change the purse");
  expect(await standing()).toMatch(/Purse: 11\sgp(?!\s4)/);
  await checkScreen(page, "money-play");
});
