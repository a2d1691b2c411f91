<!-- @component Where the party, or the news, could get to from the start: day bands on the map, and a list. -->
<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import { duration } from "../../journey/measures";
  import SmallPrint from "../../journey/SmallPrint.svelte";
  import { useLens } from "../../map/lens.svelte";
  import { bandColour } from "../../map/paint/style";
  import { theme } from "../../shell/theme.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import { travel } from "../../store/settings.svelte";
  import Field from "../../ui/Field.svelte";
  import Problems from "../../ui/Problems.svelte";
  import ShowMore from "../../ui/ShowMore.svelte";
  import { ways } from "./stops.svelte";

  let { from }: { from: string } = $props();
  let days = $state<number | null>(5);
  let shown = $state(30);

  const reached = query(
    () =>
      days ? { travel: travel(), reach: { from, days, ways: ways() }, revision: atlas.revision } : undefined,
    (question) => ask("reach", question),
  );

  useLens(() => ({ bands: reached.answer }));
</script>

<Field label="Days from {from}"><input type="number" min="1" bind:value={days} /></Field>
<Problems problems={reached.problems} />
{#if reached.answer}
  {const { reach, legend } = $derived(reached.answer)}
  <ol class="plain" aria-label="Day bands">
    {#each legend as span, band (band)}
      <li style:border-color={bandColour(atlas.look, theme.name, band)}>{[...new Set(span)].join("–")}</li>
    {/each}
  </ol>
  <table aria-label="Places within reach">
    <thead><tr><th>Place</th><th class="number">Day</th><th class="number">Under way</th></tr></thead>
    <tbody>
      {#each reach.places.slice(0, shown) as { name, day, moving_hours }, index (index)}
        <tr><td>{name}</td><td class="number">{day}</td><td class="number">{duration(moving_hours)}</td></tr>
      {/each}
    </tbody>
  </table>
  <ShowMore bind:shown of={reach.places.length} />
  <SmallPrint {...reach} />
{/if}

<style>
  ol {
    display: flex;
    font-size: var(--small);
    text-align: center;
  }

  li {
    flex: 1;
    border-top: 0.6rem solid;
  }
</style>
