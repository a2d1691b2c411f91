import { ask } from "../engine/client.svelte";
import type { Site } from "../engine/generated/answers";
import { query } from "../engine/query.svelte";
import { atlas } from "../store/atlas.svelte";

/**
 * Calls `rename` when one of the places that `names` lists gets another name, by an edit or by undoing one. A place
 * is recognised by where it is. Call it at the top of the module that saves the names.
 */
export function followRenames(names: () => string[], rename: (old: string, now: string) => void): void {
  let before = { id: "", sites: [] as Site[] };

  async function follow({ id, names }: { id: string; names: string[] }) {
    const sites: Site[] = [];
    for (const name of names) {
      const was = id === before.id ? before.sites.find(({ text }) => text === name) : undefined;
      const site = await ask("locate", name).catch(() => undefined);
      const renamed = was && was.name !== site?.name ? await placeAt(was) : null;
      if (renamed && renamed.text !== name && id === atlas.id) rename(name, renamed.text);
      if (renamed) sites.push(renamed);
      else if (site) sites.push({ ...site, text: name });
    }
    before = { id, sites };
  }

  $effect.root(() => {
    query(() => (atlas.revision ? { id: atlas.id, names: names().filter(Boolean) } : undefined), follow);
  });
}

async function placeAt({ at }: Site): Promise<Site | null> {
  const tap = { at, reach: 0 };
  return (await ask("select", tap))[0]?.kind === "place" ? await ask("pick", tap) : null;
}
