import { readFileSync } from "node:fs";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Has the browser itself refuse to fetch anything but the app, whatever a user's file names. */
const fetchNothing: Plugin = {
  name: "fetch-nothing",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      injectTo: "head-prepend",
      attrs: {
        "http-equiv": "Content-Security-Policy",
        content: [
          "default-src 'self' blob: data:",
          "script-src 'self' 'wasm-unsafe-eval'",
          "style-src 'self' 'unsafe-inline'",
        ].join("; "),
      },
    },
  ],
};

/** The games' and the font's licences have to travel with the app. As plain text, every browser shows them. */
const notices: Plugin = {
  name: "notices",
  generateBundle() {
    for (const [name, path] of Object.entries({
      NOTICE: "NOTICE.md",
      "LICENSE-MIT": "LICENSE-MIT",
      "LICENSE-APACHE": "LICENSE-APACHE",
      "LICENSE-OGL": "LICENSE-OGL",
      OFL: "crates/report/fonts/OFL.txt",
      // Vite lists the page's libraries, but not the worker's.
      ZSTD: "web/node_modules/zstddec/LICENSE",
    })) {
      // The mark says UTF-8 to a browser whose server does not.
      const source = `\ufeff${readFileSync(new URL(`../${path}`, import.meta.url), "utf8")}`;
      this.emitFile({ type: "asset", fileName: `${name}.txt`, source });
    }
  },
};

const rolldownOptions = { checks: { pluginTimings: false } };

export default defineConfig(({ mode }) => ({
  base: "./",
  server: { host: "127.0.0.1" },
  // Saved work belongs to the address, so the port must never drift.
  preview: { host: "127.0.0.1", port: 4517, strictPort: true },
  worker: { format: "es", rolldownOptions },
  build: {
    // As index.html and docs/app.md state.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    license: { fileName: "LIBRARIES.txt" },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions,
  },
  plugins: [
    svelte(),
    fetchNothing,
    notices,
    VitePWA({
      // Writing the service worker is most of a build's time.
      disable: mode === "quick",
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,bin,svg,txt}"],
        maximumFileSizeToCacheInBytes: 64 * 2 ** 20,
        clientsClaim: true,
      },
      manifest: {
        name: "Wayfare",
        short_name: "Wayfare",
        description: "Which way, what day, and at what risk: travel for tabletop games",
        theme_color: "#faf6ec",
        background_color: "#faf6ec",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
    }),
  ],
}));
