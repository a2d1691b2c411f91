import type { FileKind } from "../engine/generated/answers";
import { onSavedElsewhere, read, write } from "./storage.svelte";

const loading: Promise<void>[] = [];

/** Every `Saved` that holds what the user typed or chose, by its key. A backup carries them all. */
export const typedValues: Record<string, Saved<object>> = {};

interface Options {
  /** It lists maps, campaigns or files, which a backup carries as files. */
  isList?: boolean;
  /** Its fields that may hold the name of one of the user's files, which follow when that is renamed. */
  fileFields?: Record<string, FileKind>;
}

/** Settles once every `Saved` made so far has been read. The app is shown only then. */
export async function loaded(): Promise<void> {
  await Promise.all(loading);
}

/**
 * A value that survives a reload, and is the same in every tab. Make one at the top of a module. Assign to `value`
 * or change anything inside it, as `bind:` does, and it is saved.
 */
export class Saved<T extends object> {
  value: T;
  readonly fileFields: Record<string, FileKind>;
  readonly #key: string;
  readonly #initial: string;
  /** The value as the database has it, so that what was only read is not written back. */
  #stored: string;

  constructor(key: string, initial: T, { isList = false, fileFields = {} }: Options = {}) {
    this.value = $state(initial);
    this.fileFields = fileFields;
    if (!isList) typedValues[key] = this as unknown as Saved<object>;
    this.#key = key;
    this.#stored = this.#initial = JSON.stringify(initial);
    loading.push(this.refresh());
    onSavedElsewhere(key, () => void this.refresh());
    $effect.root(() => {
      $effect(() => void this.#save());
    });
  }

  get isChanged(): boolean {
    return JSON.stringify(this.value) !== this.#initial;
  }

  /** Changes the value as it stands in the database, while other tabs wait their turn. */
  async update(change: (value: T) => T | Promise<T>): Promise<void> {
    await exclusively(this.#key, async () => {
      await this.refresh();
      this.value = await change($state.snapshot(this.value) as T);
      await this.#save();
    });
  }

  /** Takes up what another tab has saved. */
  async refresh(): Promise<void> {
    const before = this.#stored;
    const stored = await read<string>(this.#key);
    if (stored === undefined) return;
    // Fields that were added since it was saved start as new ones do.
    const value = { ...JSON.parse(this.#initial), ...JSON.parse(stored) } as T;
    const [text, changedMeanwhile] = [JSON.stringify(value), this.#stored !== before];
    if (text !== before && !changedMeanwhile) [this.#stored, this.value] = [text, value];
  }

  async #save() {
    const text = JSON.stringify(this.value);
    if (text === this.#stored) return;
    this.#stored = text;
    await write(this.#key, text);
  }
}

/** Runs `work` while no other work of that name runs, in this tab or another. */
export async function exclusively<T>(name: string, work: () => Promise<T>): Promise<T> {
  return await navigator.locks.request(`wayfare ${name}`, work);
}
