/** The game, the party and their orders, which every view shares. */
import type { Source } from "../engine/generated/answers";
import type { Travel, ClimateChoice, DistanceUnit } from "../engine/generated/questions";
import { freeName } from "./names";
import { Saved } from "./saved.svelte";
import { askToLast } from "./storage.svelte";

/** All as typed, and empty where the rules' own way holds. */
export const USUAL_ORDERS = {
  pace: "",
  weather: "",
  /** A bundled climate, or one of the user's files. */
  climate: "",
  words: "",
  hours: "",
  depart: "",
  push: false,
  living: "",
};

/** Each kind of file that the user can keep, and the setting that names the one in use. */
const CHOICES = {
  party: "partyFile",
  rules: "rules",
  calendar: "calendarFile",
  climate: "climate",
  encounters: "encountersFile",
} as const;

export type Kind = keyof typeof CHOICES;
export const KINDS = Object.keys(CHOICES) as Kind[];

export const settings = new Saved(
  "settings",
  {
    /** A game, or one of the user's files of rules. Empty for the engine's default. */
    rules: "",
    /** A typed list, which counts only while `partyFile` is empty. */
    party: "3 human, dwarf",
    /** The names of some of the user's files, or empty. */
    partyFile: "",
    calendarFile: "",
    encountersFile: "",
    units: "mi" as DistanceUnit,
    start: "",
    ...USUAL_ORDERS,
  },
  { fileFields: Object.fromEntries(KINDS.map((kind) => [CHOICES[kind], kind])) },
);

/** The user's own files, just as the terminal reads them. */
export const library = new Saved<Record<Kind, Source[]>>(
  "library",
  {
    party: [],
    rules: [],
    calendar: [],
    climate: [],
    encounters: [],
  },
  { isList: true },
);

/** Saves a new file or an edit to one, and puts it to use. A file from outside goes through `addFiles`. */
export async function keep(kind: Kind, file: Source): Promise<void> {
  await library.update((files) => ({
    ...files,
    [kind]: [...files[kind].filter(({ name }) => name !== file.name), file],
  }));
  use(kind, file.name);
  void askToLast();
}

export function use(kind: Kind, name: string): void {
  settings.value[CHOICES[kind]] = name;
}

export async function discard(kind: Kind, name: string): Promise<void> {
  if (settings.value[CHOICES[kind]] === name) use(kind, "");
  await library.update((files) => ({ ...files, [kind]: files[kind].filter((file) => file.name !== name) }));
}

/** The file of this kind that is in use, if one is. Changing its text saves it. */
export function chosenFile(kind: Kind): Source | undefined {
  return library.value[kind].find(({ name }) => name === settings.value[CHOICES[kind]]);
}

/** A name for a new file, that none of its kind has. */
export function newName(kind: Kind, stem: string): string {
  return freeName(`${stem}.toml`, library.value[kind]);
}

export function climate(): ClimateChoice | undefined {
  return chosenFile("climate") ?? (settings.value.climate || undefined);
}

/** The settings, as every question about a journey carries them. */
export function travel(): Travel {
  const { rules, party, pace, weather, words, hours, depart, start, push, living } = settings.value;
  const given = (typed: string) => typed.trim() || null;
  return {
    rules: { name: rules, files: library.value.rules },
    party: chosenFile("party") ?? party,
    calendar: chosenFile("calendar"),
    climate: climate(),
    units: settings.value.units,
    orders: {
      with: [pace, weather, words].join(" ").trim(),
      hours: given(hours),
      depart: given(depart),
      start: given(start),
      push,
      living: given(living),
    },
  };
}
