import { mount } from "svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import { problemsOf } from "./engine/refusal";
import Screen from "./shell/Screen.svelte";
import { atlas } from "./store/atlas.svelte";
import { loadTypeface } from "./styles/typeface";
import { guardControls } from "./ui/once";
import Problems from "./ui/Problems.svelte";

const target = document.body;

try {
  if (!isSecureContext) throw new Error("Wayfare has to be served over HTTPS, or from this computer");
  // Names are laid out by their widths, so the font has to come first.
  await Promise.all([atlas.start(), loadTypeface()]);
  guardControls();
  mount(Screen, { target });
} catch (error) {
  mount(Problems, { target, props: { problems: problemsOf(error) } });
}
document.getElementById("loading")?.remove();
