import { ZSTDDecoder } from "zstddec";
import packed from "./generated/engine.bin?url";
import instantiate from "./generated/engine.js";

/** Fetches the engine, which comes packed with Zstandard, and starts it. */
export async function load(): Promise<void> {
  const decoder = new ZSTDDecoder();
  const [response] = await Promise.all([fetch(packed).catch(() => undefined), decoder.init()]);
  if (!response?.ok) throw new Error("its engine could not be downloaded");
  await instantiate({ module_or_path: decoder.decode(new Uint8Array(await response.arrayBuffer())) });
}
