import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { host } from "./serve";

/** A copy of the built app at an address of its own, where a browser has stored nothing. It lasts for one test. */
export async function newSite() {
  const folder = await mkdtemp(join(tmpdir(), "wayfare-"));
  await cp("dist", folder, { recursive: true });
  const { address, stop } = await host(folder);
  onTestFinished(() => stop().then(() => rm(folder, { recursive: true })));

  async function change(name: string, from: string | RegExp, to: string) {
    const path = join(folder, name);
    await writeFile(path, (await readFile(path, "utf8")).replace(from, to));
  }

  return {
    address,
    stop,
    /** Publishes a release whose page has a `#new-release`. */
    async release() {
      await change("index.html", "<head>", '<head><meta id="new-release" />');
      await change("sw.js", /(?<=url:"index\.html",revision:")\w+/, "new");
    },
    async breakWorker() {
      const worker = (await readdir(join(folder, "assets"))).find((name) => name.startsWith("worker-"));
      await change(`assets/${worker}`, /^/, "(");
    },
  };
}
