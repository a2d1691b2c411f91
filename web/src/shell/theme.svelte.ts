import { MediaQuery } from "svelte/reactivity";
import { Saved } from "../store/saved.svelte";

const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
const chosen = new Saved("appearance", { theme: null as "light" | "dark" | null });

export const theme = {
  get name() {
    return chosen.value.theme ?? (systemIsDark.current ? "dark" : "light");
  },
  /** Going back to the system's theme follows the system again. */
  toggle() {
    const dark = this.name === "light";
    chosen.value.theme = dark === systemIsDark.current ? null : dark ? "dark" : "light";
  },
};
