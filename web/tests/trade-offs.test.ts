import { expect, test } from "vitest";
import type { Route } from "../src/engine/generated/answers";
import { checkScreen, openApp, settled } from "./support/browser";
import { expectJourney } from "./support/journey";
import { terminal } from "./support/terminal";
import { enter, press, toggle } from "./support/views";

const ROUTE = ["route", "Redscar Mine", "Skerry", "--party", "3 human, dwarf", "--hire"];

test("a tap on the chart of time and money takes that way", async () => {
  const page = await openApp();
  await enter(page, "To", "Skerry");
  await press(page, "Hire passage");
  await toggle(page, "Time and money");
  await settled(page);
  const { trade_offs } = terminal<Route>(...ROUTE, "--trade-offs");
  const bars = page.getByRole("group", { name: "Time and money" }).getByRole("button");
  expect(trade_offs.length).toBeGreaterThan(1);
  expect(await bars.locator("b").allInnerTexts()).toEqual(
    trade_offs.map(({ arrival_day }) => `Day ${arrival_day}`),
  );

  await bars.last().click();
  await expectJourney(page, terminal<Route>(...ROUTE, "--prefer", "cheapest"));
  expect(await bars.last().getAttribute("aria-pressed")).toBe("true");
  const beneath = await bars.last().evaluate((bar) => bar.getBoundingClientRect().bottom - innerHeight);
  expect(beneath).toBeLessThanOrEqual(1);
  await checkScreen(page, "trade-offs");

  await enter(page, "To", "Selhaven");
  await expectJourney(page, terminal<Route>(...ROUTE.with(2, "Selhaven")));
});
