<script lang="ts">
  import type { Tiling } from "../../engine/generated/questions";
  import { withUnits } from "../../journey/units";
  import { address } from "../../shell/address.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Field from "../../ui/Field.svelte";
  import Form from "../../ui/Form.svelte";
  import Problems from "../../ui/Problems.svelte";
  import TerrainSelect from "./TerrainSelect.svelte";
  import { TILINGS } from "./words";

  let { onclose }: { onclose: () => void } = $props();
  const blank = $state({
    name: "New map",
    tiling: "flat-hexes" as Tiling,
    columns: 30,
    rows: 20,
    cell_width: "6 mi",
    terrain: "grassland",
  });

  async function start() {
    if (
      await atlas.add({
        kind: "blank",
        ...blank,
        cell_width: await withUnits({ distance: blank.cell_width }),
      })
    )
      address.go("maps/edit");
  }
</script>

<Dialog title="A blank map" {onclose}>
  <Form action="Start the map" onsubmit={start}>
    <div class="fields">
      <Field label="Name"><input bind:value={blank.name} /></Field>
      <Field label="Columns"><input type="number" min="1" required bind:value={blank.columns} /></Field>
      <Field label="Rows"><input type="number" min="1" required bind:value={blank.rows} /></Field>
      <Field label="Grid">
        <select bind:value={blank.tiling}>
          {#each Object.entries(TILINGS) as [value, name] (value)}<option {value}>{name}</option>{/each}
        </select>
      </Field>
      <Field label="Centre to centre"><input required bind:value={blank.cell_width} /></Field>
      <Field label="Terrain to begin with"><TerrainSelect bind:value={blank.terrain} /></Field>
    </div>
    <Problems problems={atlas.problems} />
  </Form>
</Dialog>
