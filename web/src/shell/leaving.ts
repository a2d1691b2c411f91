import { flush, storage } from "../store/storage.svelte";

/** A phone may close a hidden tab without another event, so being hidden is the last sure chance to save. */
export function saveOnLeaving(): void {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    // Some fields report their text only when they are left.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement) {
      field.blur();
      field.focus({ preventScroll: true });
    }
    if (storage.saving) void flush();
  });
  // Where the browser has this event, it can also ask.
  addEventListener("beforeunload", (event) => storage.failure && storage.saving && event.preventDefault());
}
