/** The user's maps, and the one that is open. Each is kept as the files it came in, and a draft of its edits. */
import { ask, open } from "../engine/client.svelte";
import type { Look, MapSummary } from "../engine/generated/answers";
import type { MapEdit, Origin } from "../engine/generated/questions";
import type { RawFile } from "../engine/worker";
import { Desk } from "./desk.svelte";
import { History, type Draft } from "./history.svelte";
import { loaded, Saved } from "./saved.svelte";
import { askToLast, erase, onSavedElsewhere, read, write } from "./storage.svelte";

export interface Shelved {
  id: string;
  name: string;
  origin: Origin;
}

export const DEMO: Shelved = { id: "demo", name: "Demo map", origin: { kind: "demo" } };

const shelf = new Saved("shelf", { current: DEMO.id, maps: [DEMO] });
const filesKey = (id: string) => `map files ${id}`;
const draftKey = (id: string) => `map draft ${id}`;

class Atlas extends Desk {
  /** Both are set before anything is shown. */
  look!: Look;
  map = $state.raw() as MapSummary;
  id = $state("");
  /** Rises whenever the engine's map changes. Read it in any question that is about the map. */
  revision = $state(0);
  readonly history = new History();
  #draft: Draft = null;

  get maps(): Shelved[] {
    return shelf.value.maps;
  }

  async start(): Promise<void> {
    [this.look] = await Promise.all([ask("look", null), loaded()]);
    if (!(await this.#catchUp())) await this.#open(DEMO, [], null);
    onSavedElsewhere("map draft", () => void this.#catchUp());
    $effect.root(() => {
      const current = $derived(shelf.value.current);
      $effect(() => void (current && this.#catchUp()));
    });
  }

  /** Opens a new map, and shelves it beside the others. */
  add(origin: Origin, files: RawFile[] = []): Promise<boolean> {
    return this.#attempt(async () => {
      const entry = { id: crypto.randomUUID(), name: "", origin };
      await this.#open(entry, files, null);
      await write(filesKey(entry.id), files);
      await shelf.update(({ maps }) => ({
        current: entry.id,
        maps: [...maps, { ...entry, name: this.map.name }],
      }));
      void askToLast();
    });
  }

  choose(id: string): Promise<boolean> {
    return this.#attempt(async () => {
      await this.#restore(id);
      await shelf.update(({ maps }) => ({ current: id, maps }));
    });
  }

  /** The demo is not removed, but goes back to how it came. */
  remove(id: string): Promise<boolean> {
    return this.#attempt(async () => {
      await shelf.update(({ current, maps }) => ({
        current: current === id ? DEMO.id : current,
        maps: [DEMO, ...maps.filter((map) => map.id !== id && map.id !== DEMO.id)],
      }));
      await Promise.all([erase(filesKey(id)), erase(draftKey(id))]);
      await this.#restore(shelf.value.current);
    });
  }

  /** An edit that was meant for the map `id` is never made to another that has been opened since. */
  edit(edit: MapEdit, id = this.id): Promise<boolean> {
    return this.#attempt(async () => {
      if (id !== this.id) return;
      const { summary, draft } = await ask("edit_map", edit);
      this.history.record(this.#draft);
      this.#show(summary, draft);
      await this.#keep();
      void askToLast();
    });
  }

  /** Undoes or redoes an edit. */
  step(side: "past" | "future"): Promise<boolean> {
    return this.#attempt(async () => {
      const draft = this.history.step(side, this.#draft);
      if (draft === undefined) return;
      await this.#open(this.#entry(this.id), await filesOf(this.id), draft);
      await this.#keep();
    });
  }

  /** Works on the open map as it was last saved. */
  #attempt(work: () => Promise<void>): Promise<boolean> {
    return this.attempt(async () => {
      await shelf.refresh();
      await this.#restore(this.id);
      await work();
    });
  }

  /** Opens whichever map was last chosen, in any tab. */
  #catchUp(): Promise<boolean> {
    const work = () => shelf.refresh().then(() => this.#restore(shelf.value.current));
    return this.attempt(work, { quietly: true });
  }

  async #restore(id: string) {
    const entry = this.#entry(id);
    const draft = await draftOf(entry.id);
    if (entry.id === this.id && draft === this.#draft) return;
    // Undoing past another tab's edits would lose them.
    this.history.clear();
    await this.#open(entry, await filesOf(entry.id), draft);
  }

  async #open({ id, origin }: Shelved, files: RawFile[], draft: Draft) {
    const summary = await open({ origin, draft }, files);
    if (id !== this.id) this.history.clear();
    this.id = id;
    this.#show(summary, draft);
  }

  #show(summary: MapSummary, draft: Draft) {
    [this.map, this.#draft] = [summary, draft];
    this.revision++;
  }

  async #keep() {
    await write(draftKey(this.id), this.#draft);
    if (this.id !== DEMO.id) this.#entry(this.id).name = this.map.name;
  }

  #entry(id: string): Shelved {
    return this.maps.find((map) => map.id === id) ?? DEMO;
  }
}

export const atlas = new Atlas("maps");

export async function filesOf(id: string): Promise<RawFile[]> {
  return (await read<RawFile[]>(filesKey(id))) ?? [];
}

export async function draftOf(id: string): Promise<Draft> {
  return (await read<Draft>(draftKey(id))) ?? null;
}
