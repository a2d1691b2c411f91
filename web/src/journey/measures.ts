/** The engine's miles, hours, pounds and chances, as the user reads them. */
import { settings } from "../store/settings.svelte";
import { number } from "../ui/format";

const IN_A_MILE = { mi: 1, km: 1.609344, leagues: 1 / 3 };
const KG_IN_A_POUND = 0.45359237;

export function distance(miles: number): string {
  const { units } = settings.value;
  return `${number(miles * IN_A_MILE[units])}\u00a0${units}`;
}

export function speed(milesPerHour: number): string {
  const { units } = settings.value;
  const unit = { mi: "mph", km: "km/h", leagues: "leagues/h" }[units];
  return `${number(milesPerHour * IN_A_MILE[units], 2)}\u00a0${unit}`;
}

export function duration(hours: number): string {
  const minutes = Math.round(hours * 60);
  const [whole, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [whole && `${number(whole)}\u00a0h`, (rest || !whole) && `${rest}\u00a0min`]
    .filter(Boolean)
    .join("\u00a0");
}

export function weight(pounds: number): string {
  return settings.value.units === "km"
    ? `${number(pounds * KG_IN_A_POUND)}\u00a0kg`
    : `${number(pounds)}\u00a0lb`;
}

/** Never rounds a doubt into a certainty. */
export function chance(share: number): string {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return "under 1%";
  if (whole === 100 && share < 1) return "over 99%";
  return `${whole}%`;
}
