<!-- @component All of a journey but its arrival: the days, the risks, the supplies and the small print. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { JourneyText } from "../engine/generated/answers";
  import Disclosure from "../ui/Disclosure.svelte";
  import { counted } from "../ui/format";
  import Notes from "../ui/Notes.svelte";
  import Itinerary from "./Itinerary.svelte";

  /** `children` are further disclosures, which follow the days. */
  let { journey, children }: { journey: JourneyText; children?: Snippet } = $props();
  const { days, risks, astray, supplies, to_pack, burden, notes, more_notes } = $derived(journey);
</script>

{#each supplies.filter(({ runs_out }) => runs_out) as { sentence } (sentence)}
  <p class="caution">{sentence}</p>
{/each}
{#if burden}<p class="caution">{to_pack} {burden}</p>{/if}
<Notes {notes} />
<div>
  <Disclosure title="Day by day" aside={counted(days.length, "day")} open>
    <Itinerary {journey} />
  </Disclosure>
  {@render children?.()}
  {#if risks.length || astray}
    <Disclosure title="Risks" aside={risks.length ? counted(risks.length, "check") : "getting lost"}>
      {#each risks as { who, what } (what)}<p><b>{who}</b>: {what}</p>{/each}
      {#if astray}<p>{astray}</p>{/if}
    </Disclosure>
  {/if}
  {#if supplies.length || to_pack}
    <Disclosure title="What to pack">
      {#each supplies as { sentence } (sentence)}<p>{sentence}</p>{/each}
      {#if to_pack}<p>{to_pack} {burden}</p>{/if}
    </Disclosure>
  {/if}
  {#if more_notes.length}
    <Disclosure title="Small print" aside={counted(more_notes.length, "note")}>
      <Notes notes={more_notes} />
    </Disclosure>
  {/if}
</div>
