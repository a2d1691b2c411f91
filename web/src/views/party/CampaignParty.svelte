<!-- @component The campaign's own party. Each change is a step of the campaign, and can be undone. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onDestroy, onMount, type Snippet } from "svelte";
  import { ask } from "../../engine/client.svelte";
  import type { Provision } from "../../engine/generated/answers";
  import type { PartyEdit } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import { weight } from "../../journey/measures";
  import { campaigns } from "../../store/campaigns.svelte";
  import { download } from "../../ui/download";
  import Field from "../../ui/Field.svelte";
  import { capitalised } from "../../ui/format";
  import IconButton from "../../ui/IconButton.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Split from "../../ui/Split.svelte";
  import { campaignPartyEditor as editor } from "./campaign-party-editor.svelte";
  import CarrierSelect from "./CarrierSelect.svelte";
  import Members from "./Members.svelte";
  import Slowest from "./Slowest.svelte";

  /** `children` head the page. */
  let { children }: { children: Snippet } = $props();

  const own = query(
    () => campaigns.revision || undefined,
    () => ask("campaign_party", null),
  );
  const change = (edit: PartyEdit) => editor.change(edit);

  function left(kind: Provision): string {
    const stores = own.answer?.status.supplies.filter((store) => store.kind === kind) ?? [];
    return stores.length ? weight(stores.reduce((sum, store) => sum + store.left, 0)) : "";
  }

  onMount(() => void campaigns.catchUp());
  onDestroy(() => (editor.problems = []));
</script>

<Split>
  {@render children()}
  <Problems problems={campaigns.revision ? own.problems : campaigns.problems} />
  {#if own.answer}
    {const { status, summary } = $derived(own.answer)}
    <p>The party of <b>{campaigns.current?.name}</b>, on day {status.day}.</p>
    {#if status.conditions.length}<p class="caution">{status.conditions.map(capitalised).join(". ")}.</p>{/if}
    <Slowest {summary} />
    <p class="hint">These speeds are for a rested party with the supplies that it set out with.</p>
  {/if}

  {#snippet answer()}
    {#if own.answer}
      {const { file, form: party, options: known, summary, status } = $derived(own.answer)}
      {const undo = $derived(status.game_master?.undo)}
      <Members {party} {known} {summary} {change} problems={editor.problems}>
        <IconButton
          icon={Undo}
          label="Undo {undo ?? ''}"
          data-repeats
          disabled={!undo}
          onclick={() => campaigns.play("undo")}
        />
        <IconButton
          icon={Download}
          label="Download {file.name}"
          onclick={() => download(file.name, file.text)}
        />
      </Members>
      <h3>Supplies</h3>
      <div class="fields">
        {#each known.provisions as kind (kind)}
          <Field label="{capitalised(kind)} left">
            <input
              value={left(kind)}
              placeholder="not tracked"
              onchange={({ currentTarget }) => editor.supply(kind, currentTarget.value)}
            />
          </Field>
        {/each}
        {#each party.supplies as { kind }, index (index)}
          <CarrierSelect label="{capitalised(kind)} is carried by" {party} {index} {change} />
        {/each}
      </div>
    {/if}
  {/snippet}
</Split>
