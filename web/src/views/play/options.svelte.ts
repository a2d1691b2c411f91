import { ask } from "../../engine/client.svelte";
import type { Options } from "../../engine/generated/answers";
import { query, type Query } from "../../engine/query.svelte";
import { campaigns } from "../../store/campaigns.svelte";

/** What the campaign's own rules and party offer, for as long as the calling component lives. */
export function campaignOptions(): Query<Options> {
  return query(
    () => campaigns.revision,
    () => ask("campaign_options", null),
  );
}
