import { mount } from "svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import { started } from "./engine/client.svelte";
import { saveOnLeaving } from "./shell/leaving";
import { watchForReleases } from "./shell/release.svelte";
import Screen from "./shell/Screen.svelte";
import { atlas } from "./store/atlas.svelte";
import { folder } from "./store/backup/folder.svelte";
import { loadTypeface } from "./styles/typeface";
import { guardControls } from "./ui/once";
import { toast } from "./ui/toast.svelte";

async function start() {
  if (!isSecureContext) throw new Error("it has to be served over HTTPS, or from this computer");
  watchForReleases();
  // Names are laid out by their widths, so the font has to come first.
  await Promise.all([started, atlas.start(), loadTypeface()]);
  guardControls();
  saveOnLeaving();
  folder.start();
  mount(Screen, { target: document.body });
  // It has started after all, so its user can at least take their work elsewhere.
  const tooOld = document.querySelector<HTMLElement>("#too-old:not([hidden])");
  if (tooOld) toast.show(tooOld.innerText);
  document.getElementById("starting")?.remove();
}

start().catch((error: unknown) => {
  // `public/start.js` shows any error that comes before the app does.
  dispatchEvent(new ErrorEvent("error", { error }));
});
