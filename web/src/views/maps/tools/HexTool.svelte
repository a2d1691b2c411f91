<script lang="ts">
  import type { Point } from "../../../engine/generated/answers";
  import type { HexSize, Tiling } from "../../../engine/generated/questions";
  import { withUnits } from "../../../journey/units";
  import { atlas } from "../../../store/atlas.svelte";
  import Field from "../../../ui/Field.svelte";
  import Form from "../../../ui/Form.svelte";
  import Segmented from "../../../ui/Segmented.svelte";
  import TerrainSelect from "../TerrainSelect.svelte";
  import { TILINGS } from "../words";
  import TwoPoints from "./TwoPoints.svelte";

  const WAYS = [
    { value: "centres", label: "Match the picture’s hexes" },
    { value: "scale", label: "Lay new hexes" },
  ] as const;

  let { ondone }: { ondone: () => void } = $props();
  let way = $state<HexSize["kind"]>(atlas.map.scale_assumed ? "centres" : "scale");
  let points = $state.raw<Point[]>([]);
  let steps = $state<number>();
  let tiling = $state<Tiling>("flat-hexes");
  let width = $state("6 mi");
  let terrain = $state("grassland");

  const by = $derived.by((): HexSize | undefined => {
    const [from, to] = points;
    if (way === "scale") return { kind: way, tiling };
    return from && to && { kind: way, between: [from, to], steps: steps ?? 0 };
  });

  async function lay(by: HexSize) {
    if (await atlas.edit({ kind: "lay-hexes", by, width: await withUnits({ distance: width }), terrain }))
      ondone();
  }
</script>

<p class="hint">With hexes, a party can leave the roads and cross the terrain that you paint.</p>
<Segmented label="How to fit the hexes" options={WAYS} bind:value={way} />
{#if way === "centres"}
  <TwoPoints bind:points />
  {#if !by}
    <p role="status">
      {#if points.length}
        <b>Now tap the centre of another,</b> in a straight line of hexes from it. A long, slanting line fits best.
      {:else}
        <b>Tap the centre of a hex</b> near a corner of the picture.
      {/if}
    </p>
  {/if}
{/if}
{#if by}
  <Form action="Lay the hexes" onsubmit={() => lay(by)}>
    <div class="fields">
      {#if way === "centres"}
        <Field label="Steps from one to the other">
          <input type="number" min="1" max="5000" required bind:value={steps} />
        </Field>
      {:else}
        <Field label="Grid">
          <select bind:value={tiling}>
            {#each Object.entries(TILINGS) as [value, name] (value)}<option {value}>{name}</option>{/each}
          </select>
        </Field>
      {/if}
      <Field label="One hex, centre to centre"><input required bind:value={width} /></Field>
      <Field label="Terrain to begin with"><TerrainSelect bind:value={terrain} /></Field>
    </div>
  </Form>
{/if}
