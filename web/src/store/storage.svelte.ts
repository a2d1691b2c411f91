/** The browser's database: what is in it, word of changes from other tabs, and how saving is going. */
import { createStore, delMany, get, promisifyRequest } from "idb-keyval";
import { SvelteMap, SvelteSet } from "svelte/reactivity";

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
/** Records that could not be read. Saving over one would lose what it holds. */
const unread = new SvelteSet<string>();
let failure = $state<string>();
let newerWork = false;
let lasting = $state<boolean>();
let lastOffer = Promise.resolve();
let changes = $state(0);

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
  /** Rises each time that this tab saves or erases something. */
  get changes() {
    return changes;
  },
};

export async function read<T>(key: string): Promise<T | undefined> {
  if (unsaved.has(key)) return unsaved.get(key)?.value as T;
  try {
    const stored = await get<Stored<T>>(key, database);
    unread.delete(key);
    if (!stored || stored.version <= VERSION) return stored?.value;
    newerWork = true;
    failure = "a newer Wayfare has saved work here; reload the page";
  } catch (error) {
    unread.add(key);
    failure = `your saved work could not be read (${describe(error)}); reload the page`;
  }
  return undefined;
}

/** Saves `value`. A failure is not thrown: it shows in `storage.failure`, and the value is still read back. */
export function write(key: string, value: unknown): Promise<void> {
  return writeAll({ [key]: value });
}

/** As `write`, for records that must be saved together or not at all. */
export function writeAll(records: Record<string, unknown>): Promise<void> {
  for (const [key, value] of Object.entries(records)) unsaved.set(key, { version: VERSION, value });
  return flush();
}

/** Offers the browser all that is unsaved, once it has answered the last offer. */
export function flush(): Promise<void> {
  return (lastOffer = lastOffer.then(offer));
}

async function offer() {
  const entries = [...unsaved];
  changes++;
  if (newerWork || entries.some(([key]) => unread.has(key))) return;
  try {
    // After a full store, Firefox spends the next transaction on tidying, and refuses any record in it.
    await putAll(entries).catch(() => putAll(entries));
  } catch (error) {
    failure = describe(error);
    return;
  }
  if (unread.size === 0) failure = undefined;
  for (const [key, stored] of entries) {
    if (unsaved.get(key) === stored) unsaved.delete(key);
    tabs.postMessage(key);
  }
}

/** All or none. It waits for each request too, whose error says why where the transaction's may be empty. */
function putAll(entries: [string, Stored<unknown>][]): Promise<unknown> {
  return database("readwrite", (store) => {
    const requests = entries.map(([key, stored]) => store.put(stored, key));
    return Promise.all([...requests, store.transaction].map((request) => promisifyRequest(request)));
  });
}

/** It may make room, so what is unsaved is then offered again. */
export async function erase(...keys: string[]): Promise<void> {
  for (const key of keys) unsaved.delete(key);
  if (newerWork) return;
  await delMany(keys, database);
  for (const key of keys) tabs.postMessage(key);
  await flush();
}

/** Calls `listener` whenever another tab may have changed a key that starts with `prefix`. */
export function onSavedElsewhere(prefix: string, listener: () => void): void {
  tabs.addEventListener("message", ({ data }: MessageEvent<string>) => data.startsWith(prefix) && listener());
  // A phone freezes a hidden tab, which then misses messages.
  document.addEventListener("visibilitychange", () => !document.hidden && listener());
}

/** Call once the user has made something worth keeping: some browsers put the question to them. */
export async function askToLast(): Promise<void> {
  lasting ??= (await navigator.storage?.persist()) ?? false;
}

function describe(error: unknown): string {
  if (error instanceof DOMException && error.name === "QuotaExceededError") return "its storage is full";
  return error instanceof Error ? error.message : "it gave no reason";
}
