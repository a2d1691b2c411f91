/** The user's maps, and the one that is open in this tab. */
import { ask, askOfMap, open } from "../engine/client.svelte";
import type { Look, MapSummary } from "../engine/generated/answers";
import type { MapEdit, Origin } from "../engine/generated/questions";
import type { RawFile } from "../engine/worker";
import { afterEdit, afterStep, NO_HISTORY, type Draft, type Edited, type History } from "./history";
import { LockedStore } from "./locked.svelte";
import { editsOf, eraseMap, filesOf, MAP_KEYS, saveEdits, saveFiles, type ListedMap } from "./maps";
import { loaded, Saved } from "./saved.svelte";
import { askToLast, onSavedElsewhere } from "./storage.svelte";
import { TabChoice } from "./tab.svelte";

export const DEMO: ListedMap = { id: "demo", name: "Demo map", origin: { kind: "demo" } };

const UNEDITED: Edited = { draft: null, history: NO_HISTORY };

/** `current` is the map that was last chosen in any tab, on which a new tab starts. */
const list = new Saved("shelf", { current: DEMO.id, maps: [DEMO] }, { isList: true });
const chosen = new TabChoice("map");

class Atlas extends LockedStore {
  /** Both are set before anything is shown. */
  look!: Look;
  map = $state.raw() as MapSummary;
  id = $state("");
  /** Rises whenever the engine's map changes. Read it in any question that is about the map. */
  revision = $state(0);
  history = $state.raw(NO_HISTORY);
  #draft: Draft = null;

  get maps(): ListedMap[] {
    return list.value.maps;
  }

  get #edited(): Edited {
    return { draft: this.#draft, history: this.history };
  }

  async start(): Promise<void> {
    [this.look] = await Promise.all([ask("look", null), loaded()]);
    const opened = await this.attempt(() => this.#load(chosen.id ?? list.value.current));
    if (!opened) await this.#open(DEMO, [], UNEDITED);
    onSavedElsewhere(MAP_KEYS, () => void this.attempt(() => this.#catchUp(), { quietly: true }));
  }

  /** Opens a new map, and lists it beside the others. */
  add(origin: Origin, files: RawFile[] = []): Promise<boolean> {
    return this.attempt(async () => {
      const entry = { id: crypto.randomUUID(), name: "", origin };
      await this.#open(entry, files, UNEDITED, true);
      await this.#list({ ...entry, name: this.map.name }, files);
      await list.update(({ maps }) => ({ current: entry.id, maps }));
    });
  }

  /** Lists a map without opening it, and gives its id. An edited demo takes the place of an unedited one. */
  receive(origin: Origin, files: RawFile[], edited = UNEDITED): Promise<string> {
    return this.locked(async () => {
      const { map } = await askOfMap({ origin, draft: edited.draft }, files, "look", null);
      const demo = origin.kind === "demo" ? await editsOf(DEMO.id) : undefined;
      const id = demo?.draft === null && !demo.history.future.length ? DEMO.id : crypto.randomUUID();
      await saveEdits(id, edited);
      if (id !== DEMO.id) await this.#list({ id, name: map.name, origin }, files);
      await this.#catchUp();
      return id;
    });
  }

  choose(id: string): Promise<boolean> {
    return this.attempt(async () => {
      await list.refresh();
      await this.#load(id);
      await list.update(({ maps }) => ({ current: id, maps }));
    });
  }

  /** The demo is not removed, but goes back to how it came. */
  remove(id: string): Promise<boolean> {
    return this.attempt(async () => {
      await list.update(({ current, maps }) => ({
        current: current === id ? DEMO.id : current,
        maps: maps.filter((map) => map.id !== id || id === DEMO.id),
      }));
      await eraseMap(id);
      await this.#catchUp();
    });
  }

  /** An edit that was meant for the map `id` is never made to another that has been opened since. */
  edit(edit: MapEdit, id = this.id): Promise<boolean> {
    return this.attempt(async () => {
      await this.#catchUp();
      if (id !== this.id) return;
      const { summary, draft } = await ask("edit_map", edit);
      this.#show(summary, afterEdit(this.#edited, draft));
      await this.#save(id, this.#edited, summary.name);
    });
  }

  /** Undoes or redoes an edit. */
  step(side: keyof History): Promise<boolean> {
    const { id } = this;
    return this.attempt(async () => {
      await this.#catchUp();
      if (id !== this.id || this.history[side].length === 0) return;
      await this.#open(this.#entry(id), await filesOf(id), afterStep(this.#edited, side));
      await this.#save(id, this.#edited, this.map.name);
    });
  }

  /** Renames any map, open or not. */
  rename({ id, origin }: ListedMap, name: string): Promise<void> {
    return this.#redraft(id, async (draft, files) => {
      const { answer } = await askOfMap({ origin, draft }, files, "edit_map", { kind: "rename", name });
      return { draft: answer.draft, name: answer.summary.name };
    });
  }

  /** Gives any map the contents of a file in Wayfare's own format, as one edit that can be undone. */
  replace({ id, origin }: ListedMap, draft: string): Promise<void> {
    return this.#redraft(id, async (_, files) => {
      const { map } = await askOfMap({ origin, draft }, files, "look", null);
      return { draft, name: map.name };
    });
  }

  #redraft(id: string, change: (draft: Draft, files: RawFile[]) => Promise<{ draft: Draft; name: string }>) {
    return this.locked(async () => {
      const edited = await editsOf(id);
      const { draft, name } = await change(edited.draft, await filesOf(id));
      await this.#save(id, afterEdit(edited, draft), name);
      await this.#catchUp();
    });
  }

  /** Has the engine hold this tab's map as it was last saved, by any tab. */
  async #catchUp() {
    await list.refresh();
    await this.#load(this.id);
  }

  async #load(id: string) {
    const entry = this.#entry(id);
    const edited = await editsOf(entry.id);
    if (entry.id === this.id && edited.draft === this.#draft) this.history = edited.history;
    else await this.#open(entry, await filesOf(entry.id), edited);
  }

  async #open({ id, origin }: ListedMap, files: RawFile[], edited: Edited, isNew = false) {
    const summary = await open({ origin, draft: edited.draft, is_new: isNew }, files);
    this.id = chosen.id = id;
    this.#show(summary, edited);
  }

  #show(summary: MapSummary, { draft, history }: Edited) {
    [this.map, this.#draft, this.history] = [summary, draft, history];
    this.revision++;
  }

  async #list(entry: ListedMap, files: RawFile[]) {
    await saveFiles(entry.id, files);
    await list.update(({ current, maps }) => ({ current, maps: [...maps, entry] }));
    void askToLast();
  }

  async #save(id: string, edited: Edited, name: string) {
    await saveEdits(id, edited);
    const named = (map: ListedMap) => (map.id === id && id !== DEMO.id ? { ...map, name } : map);
    await list.update(({ current, maps }) => ({ current, maps: maps.map(named) }));
    void askToLast();
  }

  #entry(id: string): ListedMap {
    return this.maps.find((map) => map.id === id) ?? DEMO;
  }
}

export const atlas = new Atlas("maps");
