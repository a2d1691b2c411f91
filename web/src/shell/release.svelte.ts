/** The service worker, which keeps the app for use offline and fetches each new release. */
import { Workbox } from "workbox-window";

const worker = new Workbox("sw.js");
let state = $state<"none" | "waiting" | "active">("none");

export const newRelease = {
  get isReady() {
    return state !== "none";
  },
  /** Only this tab reloads: another may be in the middle of something. */
  start() {
    if (state === "active") return location.reload();
    worker.addEventListener("controlling", () => location.reload());
    worker.messageSkipWaiting();
  },
};

export function watchForReleases(): void {
  // A build for development has no service worker, and some private windows allow none.
  if (import.meta.env.MODE !== "production" || !("serviceWorker" in navigator)) return;
  worker.addEventListener("waiting", () => (state = "waiting"));
  worker.addEventListener("controlling", () => state === "waiting" && (state = "active"));
  // Offline, both fail, and the app runs as it is.
  worker.register({ immediate: true }).then(
    (registration) => {
      // An installed app may stay open for weeks.
      document.addEventListener(
        "visibilitychange",
        () => !document.hidden && registration?.update().catch(() => {}),
      );
    },
    () => {},
  );
}
