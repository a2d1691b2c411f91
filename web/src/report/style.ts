import type { Style } from "../engine/generated/questions";
import { settings } from "../store/settings.svelte";

/** How reports are to be told: in the user's units, and with the arithmetic if `explain`. */
export function style(explain = false): Style {
  return { unit: settings.value.units, explain, titles: true };
}
