/** The records of each map: the files that it came in, a draft of its edits, and their history. */
import type { Origin } from "../engine/generated/questions";
import type { RawFile } from "../engine/worker";
import { digest } from "./digest";
import { NO_HISTORY, type Draft, type Edited, type History } from "./history";
import { erase, read, write, writeAll } from "./storage.svelte";

export interface ListedMap {
  id: string;
  name: string;
  origin: Origin;
}

/** Every key of a map's records starts with it. */
export const MAP_KEYS = "map ";

const filesKey = (id: string) => `map files ${id}`;
const draftKey = (id: string) => `map draft ${id}`;
const historyKey = (id: string) => `map history ${id}`;

interface SavedHistory {
  history: History;
  /** Of the draft that its steps start from. An older release changes the draft alone, and the steps then misfit. */
  digest: string;
}

export async function filesOf(id: string): Promise<RawFile[]> {
  return (await read<RawFile[]>(filesKey(id))) ?? [];
}

export async function draftOf(id: string): Promise<Draft> {
  return (await read<Draft>(draftKey(id))) ?? null;
}

export async function editsOf(id: string): Promise<Edited> {
  const [draft, saved] = await Promise.all([draftOf(id), read<SavedHistory>(historyKey(id))]);
  return {
    draft,
    history: saved && saved.digest === (await digest(draft ?? "")) ? saved.history : NO_HISTORY,
  };
}

export function saveFiles(id: string, files: RawFile[]): Promise<void> {
  return write(filesKey(id), files);
}

export async function saveEdits(id: string, { draft, history }: Edited): Promise<void> {
  const saved: SavedHistory = { history, digest: await digest(draft ?? "") };
  await writeAll({ [draftKey(id)]: draft, [historyKey(id)]: saved });
}

export function eraseMap(id: string): Promise<void> {
  return erase(filesKey(id), draftKey(id), historyKey(id));
}
