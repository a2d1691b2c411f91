/** The user's maps, campaigns and other files in one list, each as the file that the terminal reads. */
import { ask, askOfMap } from "../engine/client.svelte";
import type { Source } from "../engine/generated/answers";
import { download } from "../ui/download";
import { atlas, DEMO } from "./atlas.svelte";
import { campaigns, type ListedCampaign } from "./campaigns.svelte";
import { renameFile, replaceFile } from "./library";
import { draftOf, filesOf, type ListedMap } from "./maps";
import { chosenFile, discard, KINDS, library, type Kind } from "./settings.svelte";

export interface Item {
  kind: Kind | "map" | "campaign";
  /** No other of its kind has it. */
  id: string;
  name: string;
  /** Whether this tab uses it. */
  inUse: boolean;
  file(): Promise<Source>;
  /** Throws if the name will not do. */
  rename(name: string): Promise<void>;
  /** Takes a new text, and says whether it did. It does not if that would lose a change since the text that `was`. */
  replace(text: string, was: string): Promise<boolean>;
  remove(): Promise<unknown>;
}

export function items(): Item[] {
  return [
    ...atlas.maps.map(mapItem),
    ...campaigns.all.map(campaignItem),
    ...KINDS.flatMap((kind) =>
      library.value[kind].map(({ name, text }): Item => ({
        kind,
        id: name,
        name,
        inUse: name === chosenFile(kind)?.name,
        file: async () => ({ name, text }),
        rename: (typed) => renameFile(kind, name, typed),
        replace: (text, was) => replaceFile(kind, { name, text: was }, text),
        remove: () => discard(kind, name),
      })),
    ),
  ];
}

export function mapItem(map: ListedMap): Item {
  return {
    kind: "map",
    id: map.id,
    name: map.name || "Untitled map",
    inUse: map.id === atlas.id,
    file: () => mapFile(map),
    rename: (name) => atlas.rename(map, name),
    replace: (text) => atlas.replace(map, text).then(() => true),
    remove: () => atlas.remove(map.id),
  };
}

export function campaignItem(campaign: ListedCampaign): Item {
  return {
    ...campaign,
    kind: "campaign",
    inUse: campaign.id === campaigns.current?.id,
    file: () => campaigns.file(campaign),
    rename: (name) => campaigns.rename(campaign, name),
    replace: (text, was) => campaigns.replace(campaign, text, was),
    remove: () => campaigns.remove(campaign.id),
  };
}

export function isDemo({ kind, id }: Item): boolean {
  return kind === "map" && id === DEMO.id;
}

export async function downloadItem(item: Item): Promise<void> {
  const { name, text } = await item.file();
  download(name, text);
}

export async function downloadOpenMap(): Promise<void> {
  const { name, text } = await ask("map_file", null);
  download(name, text);
}

/** Writing a map means opening it, which is too slow to do for every map after every change. */
const written = new Map<string, { version: string; file: Source }>();

async function mapFile({ id, origin }: ListedMap): Promise<Source> {
  const opening = { origin, draft: await draftOf(id) };
  const version = JSON.stringify(opening);
  const known = written.get(id);
  if (known?.version === version) return known.file;
  const { answer: file } = await askOfMap(opening, await filesOf(id), "map_file", null);
  written.set(id, { version, file });
  return file;
}
