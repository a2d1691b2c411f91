import { expect, test } from "vitest";
import type { Route } from "../src/engine/generated/answers";
import { checkScreen, openApp, settled } from "./support/browser";
import { expectJourney } from "./support/journey";
import { terminal } from "./support/terminal";
import { choose, enter, expectReport, press, report, toggle } from "./support/views";

const ROUTE = ["route", "Redscar Mine", "Ammermouth", "--party", "3 human, dwarf"];

test("another way is taken by a tap, has its own days and odds, and outlasts a reload", async () => {
  const page = await openApp();
  const second = [...ROUTE, "--alternatives", "3", "--way", "2"];
  await toggle(page, "Other ways");
  await page.getByRole("table", { name: "Other ways" }).getByRole("button").first().click();
  await expectJourney(page, terminal<Route>(...second));
  await toggle(page, "The odds");
  await expectReport(report(page, "The odds"), ...second, "--odds");
  await checkScreen(page, "another-way");

  await page.reload();
  await expectJourney(page, terminal<Route>(...second));
  await press(page, "Back to the best way");
  await expectJourney(page, terminal<Route>(...ROUTE));

  await toggle(page, "Other ways");
  await page.locator(".leaflet-marker-pane .flag", { hasText: "3" }).click();
  await expectJourney(page, terminal<Route>(...ROUTE, "--alternatives", "3", "--way", "3"));
  await enter(page, "To", "Selhaven");
  await settled(page);
  expect(await page.getByRole("button", { name: "Back to the best way" }).count()).toBe(0);
});

test("a gamble is headed by its likely day, with the cause and the cure", async () => {
  const page = await openApp();
  const toTheWell = ["route", "Thornwick", "Hart's Well", "--party", "3 human, dwarf", "--rules", "srd35"];
  await enter(page, "From", "Thornwick");
  await enter(page, "To", "Hart's Well");
  await choose(page, "Game", "srd35");
  await expectJourney(page, terminal<Route>(...toTheWell));
  await page.getByText("a short cut could arrive").waitFor();

  await toggle(page, "More options");
  await choose(page, "Which way", "fastest");
  await expectJourney(page, terminal<Route>(...toTheWell, "--prefer", "fastest"));
  expect(await page.getByLabel("Arrival").innerText()).toContain("With a guide");
  await checkScreen(page, "likely");
});
