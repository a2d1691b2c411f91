/** Owns the engine, away from the page's thread. */
import { expose, transfer } from "comlink";
import { Painter } from "../map/paint/painter";
import type { Style } from "../map/paint/style";
import type { Answers, FileKind, Look, MapSummary, Source } from "./generated/answers";
import { Engine, font, kind_of, text_of } from "./generated/engine";
import type { View } from "./generated/questions";
import { load } from "./load";

export interface RawFile {
  name: string;
  bytes: Uint8Array;
}

const started = load().then(() => new Engine());
let look: Look | undefined;
let picture: Promise<ImageBitmap> | undefined;
let campaignPicture: typeof picture;

function decoded(bytes: Uint8Array | undefined) {
  return bytes && createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
}

function openIn(engine: Engine, opening: string, files: RawFile[]) {
  for (const { name, bytes } of files) engine.add_file(name, bytes);
  return JSON.parse(engine.call("open_map", opening)) as MapSummary;
}

const api = {
  async start(): Promise<void> {
    await started;
  },

  /** Takes and gives JSON, which is quicker to pass between threads than the objects are. */
  async call(name: string, question: string): Promise<string> {
    const answer = (await started).call(name, question);
    if (name === "open_campaign") campaignPicture = decoded((await started).picture(true));
    return answer;
  },

  async open(opening: string, files: RawFile[]): Promise<MapSummary> {
    const engine = await started;
    const map = openIn(engine, opening, files);
    picture = decoded(engine.picture(false));
    return map;
  },

  /** Puts a question about any map to an engine of its own, which leaves the open map as it is. */
  async callOnMap(opening: string, files: RawFile[], name: string, question: string) {
    await started;
    const engine = new Engine();
    try {
      return { map: openIn(engine, opening, files), answer: engine.call(name, question) };
    } finally {
      engine.free();
    }
  },

  async kindOf({ name, bytes }: RawFile) {
    await started;
    return JSON.parse(kind_of(name, bytes)) as FileKind;
  },

  async textOf({ name, bytes }: RawFile): Promise<Source> {
    await started;
    return { name, text: text_of(name, bytes) };
  },

  async font(italic: boolean) {
    await started;
    return font(italic) as Uint8Array<ArrayBuffer>;
  },

  async paint(view: View, options: Omit<Style, "look">) {
    const [engine, beneath] = await Promise.all([started, view.campaign ? campaignPicture : picture]);
    look ??= JSON.parse(engine.call("look", "null")) as Look;
    const scene = engine.scene(JSON.stringify(view));
    const image = new Painter(scene, view, { ...options, look }).paint(
      options.map.picture ? beneath : undefined,
    );
    scene.free();
    const marks = JSON.parse(engine.call("marks", JSON.stringify(view))) as Answers["marks"];
    return transfer({ image, marks }, [image]);
  },
};

export type Api = typeof api;
expose(api);
