import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Journey } from "../../src/engine/generated/answers";
import { settled } from "./browser";

function figure(text: string): number {
  return parseFloat(text.replaceAll(",", ""));
}

/** The length of the journey on the page, in the unit that it is shown in. */
export async function shownDistance(page: Page): Promise<number> {
  await settled(page);
  return figure(await page.getByTitle("Why that far").innerText());
}

/** Checks that the page shows this journey in miles: its arrival, its length and each day's share. */
export async function expectJourney(page: Page, journey: Journey): Promise<void> {
  // A hundred miles or more are shown with no tenths.
  const near = (miles: number) => expect.closeTo(miles, miles < 100 ? 0.99 : -0.01) as number;
  expect(await shownDistance(page)).toEqual(near(journey.miles));
  const arrival = await page.getByLabel("Arrival").innerText();
  expect(arrival).toMatch(new RegExp(`day ${journey.arrival_day}\\b`));
  expect(arrival).toContain(
    (journey.likely_day ?? 0) > journey.arrival_day
      ? `Probably day ${journey.likely_day}`
      : `${journey.arrival_date ? `${journey.arrival_date}, ` : ""}at ${journey.arrival_time}`,
  );
  const days = await page.getByLabel("Itinerary").getByRole("button").allInnerTexts();
  expect(days.map(figure)).toEqual(journey.days.slice(0, 10).map(({ miles }) => near(miles)));
}

/** Prints the handout, and gives the number of its pages on each common size of paper. */
export async function printedPages(page: Page, name: string): Promise<number[]> {
  const printing = page.evaluate(() => new Promise<void>((printed) => (window.print = printed)));
  await page.getByRole("button", { name: "Print the handout" }).click();
  await printing;
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, path: `screenshots/${name}-${format}.pdf` });
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0);
  }
  return counts;
}
