<!-- @component Paints lands, provinces and zones, and says what holds in each. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { Point, RegionFields as Fields } from "../../../engine/generated/questions";
  import Course from "../../../map/Course.svelte";
  import { onStroke } from "../../../map/gestures.svelte";
  import { pixelsPerUnit } from "../../../map/sheet";
  import { atlas } from "../../../store/atlas.svelte";
  import Field from "../../../ui/Field.svelte";
  import Segmented from "../../../ui/Segmented.svelte";
  import Brushes from "./Brushes.svelte";
  import RegionFields from "./RegionFields.svelte";

  const NEW = -1;
  const MODES = [
    { value: "add", label: "Add to it" },
    { value: "erase", label: "Take from it" },
  ];

  /** Which region is meant. Its place in the list changes as others come and go. */
  let chosen = $state.raw<Fields>();
  /** What the fields write into. */
  let region = $state<Fields>({ name: "", kind: "land" });
  let spread = $state(1);
  let mode = $state("add");

  const { regions } = $derived(atlas.map);
  const index = $derived(regions.findIndex((each) => isSame(each, chosen)));
  const listed = $derived([...regions.entries()].sort(([, a], [, b]) => a.name.localeCompare(b.name)));
  const stroke = onStroke(paint);

  /** The index of the region that the brush paints, if it has any cells yet. */
  export function painted(): number | undefined {
    return index === NEW ? undefined : index;
  }

  // An undo changes the region too.
  $effect(() => {
    const stored = regions[index];
    if (stored) region = { ...stored };
  });

  function isSame(a: Fields, b: Fields | undefined): boolean {
    return a.kind === b?.kind && a.name?.toLowerCase() === b?.name?.trim().toLowerCase();
  }

  function choose(index: number) {
    chosen = regions[index];
    region = { name: "", kind: region.kind, ...chosen };
    mode = "add";
  }

  async function paint(points: Point[]) {
    const fields = index === NEW ? $state.snapshot(region) : (chosen ?? {});
    const erases = index !== NEW && mode === "erase";
    if (await atlas.edit({ kind: "paint-region", points, spread, region: fields, erases })) chosen = fields;
  }

  async function save() {
    const fields = $state.snapshot(region);
    if (index !== NEW && (await atlas.edit({ kind: "change-region", index, region: fields })))
      chosen = fields;
  }

  async function remove() {
    await atlas.edit({ kind: "change-region", index });
    choose(NEW);
  }
</script>

<p>
  <b>{index === NEW ? "Name a land, then drag over the map to paint it." : "Drag over the map to paint."}</b>
  Move the map with two fingers, the wheel or the arrow keys.
</p>
{#if regions.length}
  <Field label="Region">
    <select bind:value={() => index, choose}>
      <option value={NEW}>A new one</option>
      {#each listed as [value, { name, kind }] (value)}
        <option {value}>{name}{kind === "land" ? "" : ` (${kind})`}</option>
      {/each}
    </select>
  </Field>
{/if}
<div onchange={save}><RegionFields bind:region /></div>
<Brushes bind:spread />
{#if index !== NEW}
  <Segmented label="The brush" options={MODES} bind:value={mode} />
  <div><button onclick={remove}><Trash />Remove the {regions[index]?.kind}</button></div>
{/if}
{#if stroke.points.length}
  {const width = $derived((2 * spread + 0.8) * atlas.map.cell_units * pixelsPerUnit())}
  <Course
    points={stroke.points}
    stroke={{ colour: atlas.look.route.alternative.colour, width, dashes: [] }}
  />
{/if}
