<script lang="ts">
  import type { RegionFields, RegionKind } from "../../../engine/generated/questions";
  import { atlas } from "../../../store/atlas.svelte";
  import Field from "../../../ui/Field.svelte";
  import { label } from "../../../ui/format";
  import TypedField from "./TypedField.svelte";

  const KINDS: RegionKind[] = ["land", "province", "zone"];

  let { region = $bindable() }: { region: RegionFields } = $props();
</script>

<div class="fields">
  <Field label="Name"><input bind:value={region.name} /></Field>
  <Field label="Kind">
    <select bind:value={region.kind}>
      {#each KINDS as kind (kind)}<option value={kind}>{label(kind)}</option>{/each}
    </select>
  </Field>
  <TypedField label="Toll to enter, a head" example="2 sp" bind:value={region.toll} />
  <Field label="Danger">
    <select bind:value={() => region.danger ?? "", (danger) => (region.danger = danger || null)}>
      <option value="">As around it</option>
      {#each atlas.map.dangers as danger (danger)}<option value={danger}>{label(danger)}</option>{/each}
    </select>
  </Field>
  <Field label="Climate">
    <select bind:value={() => region.climate ?? "", (climate) => (region.climate = climate || null)}>
      <option value="">As around it</option>
      {#each atlas.map.climates as climate (climate)}<option value={climate}>{label(climate)}</option>{/each}
    </select>
  </Field>
  <label class="row"><input type="checkbox" bind:checked={region.secret} />Secret</label>
</div>
