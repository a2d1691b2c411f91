/** The units that bare numbers are typed in. */
import { ask } from "../engine/client.svelte";
import type { TypedMeasure } from "../engine/generated/questions";
import { settings } from "../store/settings.svelte";

/** What was typed, with the user's unit after each bare number that needs one. */
export function withUnits(typed: TypedMeasure): Promise<string> {
  return ask("with_units", [typed, settings.value.units]);
}

export function weightUnit(): string {
  return settings.value.units === "km" ? "kg" : "lb";
}
