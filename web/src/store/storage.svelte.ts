/** The browser's database: what is in it, word of changes from other tabs, and how saving is going. */
import { createStore, del, get, setMany } from "idb-keyval";
import { SvelteMap } from "svelte/reactivity";

/**
 * Every record carries it, so that an older app leaves newer work alone. A new key or field needs no new version.
 * Any other change to what is stored raises it, and comes with a migration in `read`.
 */
const VERSION = 1;

interface Stored<T> {
  version: number;
  value: T;
}

const database = createStore("wayfare", "work");
const tabs = new BroadcastChannel("wayfare");

/** What the browser has not taken yet. It is offered again with every later save. */
const unsaved = new SvelteMap<string, Stored<unknown>>();
let failure = $state<string>();
let newerWork = false;
let lasting = $state<boolean>();

export const storage = {
  get saving() {
    return unsaved.size > 0;
  },
  /** Why the last save failed. */
  get failure() {
    return failure;
  },
  /** Whether the browser has promised not to clear the work; undefined until it is asked. */
  get lasting() {
    return lasting;
  },
};

export async function read<T>(key: string): Promise<T | undefined> {
  try {
    const stored = (unsaved.get(key) ?? (await get(key, database))) as Stored<T> | undefined;
    if (!stored || stored.version <= VERSION) return stored?.value;
    newerWork = true;
    failure = "a newer Wayfare has saved work here; close its tabs and open it again";
  } catch (error) {
    failure = describe(error);
  }
  return undefined;
}

/** Saves `value`. A failure is not thrown: it shows in `storage.failure`, and the value is still read back. */
export async function write(key: string, value: unknown): Promise<void> {
  unsaved.set(key, { version: VERSION, value });
  await flush();
}

export async function flush(): Promise<void> {
  if (newerWork) return;
  const entries = [...unsaved];
  try {
    await setMany(entries, database);
  } catch (error) {
    failure = describe(error);
    return;
  }
  failure = undefined;
  for (const [key, stored] of entries) {
    if (unsaved.get(key) === stored) unsaved.delete(key);
    tabs.postMessage(key);
  }
}

export async function erase(key: string): Promise<void> {
  unsaved.delete(key);
  if (!newerWork) await del(key, database);
}

/** Calls `listener` whenever another tab saves a key that starts with `prefix`. */
export function onSavedElsewhere(prefix: string, listener: () => void): void {
  tabs.addEventListener("message", ({ data }: MessageEvent<string>) => data.startsWith(prefix) && listener());
}

/** Call once the user has made something worth keeping: some browsers put the question to them. */
export async function askToLast(): Promise<void> {
  // Pages served over plain HTTP have no storage manager.
  lasting ??= (await navigator.storage?.persist()) ?? false;
}

function describe(error: unknown): string {
  if (error instanceof DOMException && error.name === "QuotaExceededError") return "its storage is full";
  return error instanceof Error ? error.message : "it gave no reason";
}
