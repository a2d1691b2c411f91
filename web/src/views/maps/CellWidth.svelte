<script lang="ts">
  import { withUnits } from "../../journey/units";
  import { atlas } from "../../store/atlas.svelte";
  import { settings } from "../../store/settings.svelte";
  import Field from "../../ui/Field.svelte";
  import Form from "../../ui/Form.svelte";
  import { number } from "../../ui/format";
  import { cellNoun } from "./words";

  const { units } = $derived(settings.value);
  let typed = $derived(`${number((atlas.map.unit_lengths[units] ?? 0) * atlas.map.cell_units, 2)} ${units}`);
</script>

<Form
  action="Set the scale"
  onsubmit={async () => atlas.edit({ kind: "cell-width", distance: await withUnits({ distance: typed }) })}
>
  <Field label="One {cellNoun(atlas.map)[0]}, centre to centre"><input bind:value={typed} required /></Field>
</Form>
