/** Adding and renaming the user's parties, rules and tables, so that none is lost and what names one still finds it. */
import { ask } from "../engine/client.svelte";
import type { Source } from "../engine/generated/answers";
import { freeName, renamedFile } from "./names";
import { typedValues, type Saved } from "./saved.svelte";
import { library, type Kind } from "./settings.svelte";
import { askToLast } from "./storage.svelte";

export interface LibraryFile extends Source {
  kind: Kind;
}

/** The name that a file came with, and the one that it is kept under. */
export interface Naming {
  kind: Kind;
  old: string;
  name: string;
}

type Library = Record<Kind, Source[]>;

/**
 * Keeps files beside those that are there. One whose name is taken gets another, unless the very same text is kept
 * already. Files that come together go on referring to each other.
 */
export async function addFiles(files: LibraryFile[]): Promise<Naming[]> {
  let namings: Naming[] = [];
  await library.update(async (kept) => {
    // Following a new name changes a file's text, which may then need a new name itself.
    for (let round = 0; ; round++) {
      const placed = place(await Promise.all(files.map((file) => following(file, namings))), kept);
      const isSettled = JSON.stringify(placed.namings) === JSON.stringify(namings);
      namings = placed.namings;
      if (isSettled || round > files.length) return placed.all;
    }
  });
  if (files.length) void askToLast();
  return namings;
}

export async function renameFile(kind: Kind, old: string, typed: string): Promise<void> {
  const naming = { kind, old, name: old };
  await library.update(async (kept) => {
    naming.name = renamedFile(old, typed, kept[kind]);
    kept[kind] = kept[kind].map((file) => (file.name === old ? { ...file, name: naming.name } : file));
    const follow = (files: Source[]) => Promise.all(files.map((file) => following(file, [naming])));
    return { ...kept, party: await follow(kept.party), rules: await follow(kept.rules) };
  });
  for (const saved of Object.values(typedValues)) Object.assign(saved.value, newNamesIn(saved, [naming]));
}

/** Says whether it did: it does not if the file is no longer as it `was`. */
export async function replaceFile(kind: Kind, was: Source, text: string): Promise<boolean> {
  let file: Source | undefined;
  await library.update((kept) => {
    file = kept[kind].find(({ name, text }) => name === was.name && text === was.text);
    if (file) file.text = text;
    return kept;
  });
  return file !== undefined;
}

/** Those fields of `value` that name a renamed file, with its new name. */
export function newNamesIn(
  { value, fileFields }: Pick<Saved<object>, "value" | "fileFields">,
  namings: Naming[],
): Record<string, string> {
  const fields = Object.entries(value).flatMap(([field, held]) => {
    const naming = namings.find(({ kind, old }) => kind === fileFields[field] && old === held);
    return naming ? [[field, naming.name] as const] : [];
  });
  return Object.fromEntries(fields);
}

function place(files: LibraryFile[], kept: Library): { all: Library; namings: Naming[] } {
  const all = { ...kept };
  const namings = files.map(({ kind, name: old, text }) => {
    const twins = all[kind].filter((file) => file.text === text);
    const isTaken = freeName(old, all[kind]) !== old;
    const twin = isTaken ? (twins.find(({ name }) => name === old) ?? twins[0]) : undefined;
    if (twin) return { kind, old, name: twin.name };
    const others = files.filter((file) => file.kind === kind && file.name !== old);
    const name = isTaken ? freeName(old, [...all[kind], ...others]) : old;
    all[kind] = [...all[kind], { name, text }];
    return { kind, old, name };
  });
  return { all, namings };
}

/** `file`, referring to rules by their new names. */
async function following<File extends Source>(file: File, namings: Naming[]): Promise<File> {
  const renamed = namings.filter(({ kind, old, name }) => kind === "rules" && old !== name);
  if (renamed.length === 0) return file;
  const names = Object.fromEntries(renamed.map(({ old, name }) => [old, name]));
  const text = await ask("follow_renamed_rules", { file: { name: file.name, text: file.text }, names });
  return { ...file, text: text ?? file.text };
}
