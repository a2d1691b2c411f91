<!-- @component The party's speed, and the arithmetic of whoever sets it. -->
<script lang="ts">
  import type { PartySummary } from "../../engine/generated/answers";
  import { speed } from "../../journey/measures";
  import SmallPrint from "../../journey/SmallPrint.svelte";
  import Steps from "../../journey/Steps.svelte";
  import { capitalised, sentence } from "../../ui/format";

  let { summary }: { summary: PartySummary } = $props();

  const { members, slowest, blocked, miles_per_hour } = $derived(summary);
  const setter = $derived(
    members.find(({ name }) => name === slowest) ??
      members.find((member) => member.miles_per_hour === miles_per_hour),
  );
</script>

<div role="status" aria-label="Speed">
  {#if blocked}
    <h2>The party cannot move</h2>
    <p>{sentence(blocked)}</p>
  {:else}
    <h2>{slowest ? `${capitalised(slowest)} is slowest` : "Nobody lags behind"}</h2>
    <p>The party makes {speed(miles_per_hour)} on {summary.words}.</p>
  {/if}
</div>
{#if setter?.steps.length}<Steps steps={setter.steps} />{/if}
<SmallPrint {...summary} />

<style>
  div {
    margin-top: var(--s2);
  }

  h2 {
    color: var(--accent);
    font-variant-numeric: lining-nums;
  }
</style>
