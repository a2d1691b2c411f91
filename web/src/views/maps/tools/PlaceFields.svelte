<script lang="ts">
  import type { PlaceEntry } from "../../../engine/generated/questions";
  import { atlas } from "../../../store/atlas.svelte";
  import Field from "../../../ui/Field.svelte";
  import { label } from "../../../ui/format";
  import { focused } from "./focus";
  import TypedField from "./TypedField.svelte";

  let { place = $bindable(), isNew = false }: { place: PlaceEntry; isNew?: boolean } = $props();
  const kinds = [...new Set([...Object.values(atlas.look.places).flat(), "landmark"])];
</script>

<div class="fields">
  <Field label="Name"><input bind:value={place.name} required={isNew} {@attach isNew && focused} /></Field>
  <Field label="Kind">
    <select bind:value={() => place.kind ?? "landmark", (kind) => (place.kind = kind)}>
      {#each kinds as kind (kind)}<option value={kind}>{label(kind)}</option>{/each}
    </select>
  </Field>
  {#if !isNew}
    <TypedField label="Toll at the gate, a head" example="1 cp" bind:value={place.toll} />
    <TypedField label="A bed at the inn" example="5 sp" bind:value={place.inn} />
  {/if}
  <label class="row"><input type="checkbox" bind:checked={place.port} />A port</label>
  <label class="row"><input type="checkbox" bind:checked={place.secret} />Secret</label>
</div>
