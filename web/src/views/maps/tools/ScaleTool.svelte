<script lang="ts">
  import type { Point } from "../../../engine/generated/answers";
  import { withUnits } from "../../../journey/units";
  import { atlas } from "../../../store/atlas.svelte";
  import Field from "../../../ui/Field.svelte";
  import Form from "../../../ui/Form.svelte";
  import CellWidth from "../CellWidth.svelte";
  import { focused } from "./focus";
  import TwoPoints from "./TwoPoints.svelte";

  let { ondone, onhexes }: { ondone: () => void; onhexes: () => void } = $props();
  let points = $state.raw<Point[]>([]);
  let typed = $state("");
  const [from, to] = $derived(points);

  async function measure(between: [Point, Point]) {
    if (await atlas.edit({ kind: "measure", between, distance: await withUnits({ distance: typed }) }))
      ondone();
  }
</script>

{#if atlas.map.grid}
  <CellWidth />
{:else}
  <TwoPoints bind:points />
  {#if from && to}
    <Form action="Set the scale" onsubmit={() => measure([from, to])}>
      <Field label="How far apart are they?" hint="Drag either point to place it exactly.">
        <input bind:value={typed} placeholder="100 miles" required {@attach focused} />
      </Field>
    </Form>
  {:else}
    <p role="status">
      {#if from}
        <b>Now tap the other end.</b>
      {:else}
        <b>Tap one end of the map’s scale bar,</b> or either of two places whose distance you know.
      {/if}
    </p>
    {#if atlas.map.picture}
      <p class="hint">Does the picture have hexes on it? They can give the scale.</p>
      <div><button onclick={onhexes}>Match its hexes</button></div>
    {/if}
  {/if}
{/if}
