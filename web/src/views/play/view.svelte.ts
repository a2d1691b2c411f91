import { untrack } from "svelte";
import { ask } from "../../engine/client.svelte";
import type { PlayView } from "../../engine/generated/answers";
import type { Audience } from "../../engine/generated/questions";
import { query, type Query } from "../../engine/query.svelte";
import { useLens } from "../../map/lens.svelte";
import { campaigns } from "../../store/campaigns.svelte";
import { settings } from "../../store/settings.svelte";

/** Follows the current campaign as one audience sees it, and shows its map, while the calling component lives. */
export function viewFor(audience: Audience): Query<PlayView> {
  const id = $derived(campaigns.current?.id);
  $effect(() => {
    if (id) untrack(() => void campaigns.catchUp());
  });
  const view = query(
    () => (campaigns.revision ? { revision: campaigns.revision, units: settings.value.units } : undefined),
    ({ units }) => ask("play_view", [audience, units]),
  );
  useLens(() => ({ campaign: view.answer?.map }));
  return view;
}
