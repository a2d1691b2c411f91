<script lang="ts">
  import type { LineEntry, LineKind } from "../../../engine/generated/questions";
  import Field from "../../../ui/Field.svelte";
  import { label } from "../../../ui/format";
  import { atlas } from "../../../store/atlas.svelte";
  import TerrainSelect from "../TerrainSelect.svelte";
  import TypedField from "./TypedField.svelte";

  const DRAWN_ONLY: LineKind[] = ["cliff", "canyon", "border", "other"];
  const KINDS: LineKind[] = [
    "road",
    "trail",
    "trackless",
    "river",
    "sea-lane",
    "bridge",
    "ford",
    "ferry",
    "portal",
  ];

  let { line = $bindable(), isNew = false }: { line: LineEntry; isNew?: boolean } = $props();
  const isWay = $derived(!DRAWN_ONLY.includes(line.kind));
</script>

<div class="fields">
  <Field label="Kind of line">
    <select bind:value={line.kind}>
      {#each new Set([...KINDS, line.kind]) as kind (kind)}
        <option value={kind}>{kind === "trackless" ? "Across country" : label(kind)}</option>
      {/each}
    </select>
  </Field>
  {#if !atlas.map.has_cells && ["road", "trail", "trackless"].includes(line.kind)}
    <Field label="Runs through">
      <TerrainSelect
        none={label(atlas.map.ground ?? "grassland")}
        bind:value={() => line.terrain ?? "", (word) => (line.terrain = word || null)}
      />
    </Field>
  {:else}
    <Field label="Name, if any"><input bind:value={line.name} /></Field>
  {/if}
  {#if !isNew && (isWay || line.kind === "border")}
    <TypedField label="Toll, a head" example="2 sp" bind:value={line.toll} />
  {/if}
  {#if !isNew && isWay}
    <TypedField label="Fare, a head" example="5 gp" bind:value={line.fare} />
    {#if line.kind !== "portal" && (line.through?.length ?? 0) > 1}
      <TypedField label="Time, whoever travels" example="2 days" bind:value={line.time} />
    {/if}
  {/if}
  <label class="row"><input type="checkbox" bind:checked={line.secret} />Secret</label>
  {#if line.kind === "river"}
    <label class="row"><input type="checkbox" bind:checked={line.deep} />Too deep to ford</label>
  {/if}
</div>
