import { preview } from "vite";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    address: string;
  }
}

export default async function serve(project: TestProject) {
  const { address, stop } = await host("dist");
  project.provide("address", address);
  return stop;
}

/** Serves a built app on a free loopback port, under a path that it was not built for. */
export async function host(outDir: string) {
  const server = await preview({
    configFile: false,
    base: "/any/path/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const [address] = server.resolvedUrls?.local ?? [];
  if (!address) throw new Error("the app is not being served");
  return { address, stop: () => server.close() };
}
