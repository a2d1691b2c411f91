/** The folder on disk that the work is also kept in, where the browser can write to one. */
import { untrack } from "svelte";
import type { Problem } from "../../engine/generated/answers";
import { problemsOf } from "../../engine/refusal";
import { inTurn } from "../locked.svelte";
import { erase, onSavedElsewhere, read, storage, write } from "../storage.svelte";
import { MANIFEST, type Tree } from "./contents";
import { Disk } from "./disk";
import { mirror, type Ledger } from "./mirror";
import { restore } from "./restore";
import { checkSize } from "./zip";

/** Only Chromium has these, so TypeScript does not list them. */
declare global {
  interface Window {
    showDirectoryPicker?(options: { id: string; mode: "readwrite" }): Promise<FileSystemDirectoryHandle>;
  }
  interface FileSystemHandle {
    queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
    requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  }
}

interface Link {
  handle: FileSystemDirectoryHandle;
  ledger: Ledger;
}

const KEY = "folder";
const WRITING = { mode: "readwrite" } as const;
/** How long after the last change the folder is written. */
const PAUSE_MS = 1000;

class Folder {
  readonly isOffered = window.showDirectoryPicker !== undefined;
  handle = $state.raw<FileSystemDirectoryHandle>();
  /** The browser may want leave again on a later visit. */
  needsLeave = $state(false);
  problems = $state.raw<Problem[]>([]);
  isDue = $state(false);

  /** Call once the rest of the work is loaded. */
  start(): void {
    if (!this.isOffered) return;
    const update = () => void this.update();
    onSavedElsewhere(KEY, () => void this.#link());
    // The user is coming from the terminal, or going to it.
    for (const type of ["focus", "blur"]) addEventListener(type, update);
    update();
    $effect.root(() => {
      $effect(() => {
        if (!storage.changes || !untrack(() => this.handle)) return;
        this.isDue = true;
        const timer = setTimeout(update, PAUSE_MS);
        return () => clearTimeout(timer);
      });
    });
  }

  /** Asks for a folder. Work that Wayfare kept there before is restored first. */
  async choose(): Promise<void> {
    // It rejects when the user cancels.
    const handle = await window.showDirectoryPicker?.({ id: "wayfare", ...WRITING }).catch(() => undefined);
    if (!handle) return;
    await this.#attempt(async () => {
      const disk = new Disk(handle);
      const problems = (await disk.read(MANIFEST)) ? await restore(await treeOf(disk)) : [];
      await write(KEY, { handle, ledger: new Map() } satisfies Link);
      return [...problems, ...(await this.#mirror())];
    });
  }

  async askLeave(): Promise<void> {
    await this.handle?.requestPermission(WRITING);
    await this.update();
  }

  /** The folder's files stay as they are. */
  forget(): Promise<void> {
    return this.#attempt(() => erase(KEY).then(() => this.#mirror()));
  }

  update(): Promise<void> {
    return this.#attempt(() => this.#mirror());
  }

  async #mirror(): Promise<Problem[]> {
    this.isDue = false;
    const link = await this.#link();
    if (!link || this.needsLeave) return [];
    const before = JSON.stringify([...link.ledger]);
    try {
      return await mirror(new Disk(link.handle), link.ledger);
    } finally {
      if (JSON.stringify([...link.ledger]) !== before) await write(KEY, link);
    }
  }

  async #link() {
    const link = await read<Link>(KEY);
    this.needsLeave = link !== undefined && (await link.handle.queryPermission(WRITING)) !== "granted";
    this.handle = link?.handle;
    return link;
  }

  async #attempt(work: () => Promise<Problem[]>) {
    this.problems = await inTurn(KEY, work).catch(problemsOf);
  }
}

export const folder = new Folder();

async function treeOf(disk: Disk): Promise<Tree> {
  const files = [];
  for await (const file of disk.files()) files.push(file);
  checkSize(files.map(([, { size }]) => size));
  return new Map(files);
}
