<!-- @component How each column of a spreadsheet was read, with a drop-down to correct it. -->
<script lang="ts">
  import type { ColumnRole } from "../../engine/generated/answers";
  import { atlas } from "../../store/atlas.svelte";
  import { label } from "../../ui/format";
  import Readings from "./Readings.svelte";

  async function correct(select: HTMLSelectElement, name: string, was: ColumnRole) {
    if (!(await atlas.edit({ kind: "column", name, role: select.value as ColumnRole }))) select.value = was;
  }
</script>

<Readings items={atlas.map.columns} name={({ name }) => name} aside={({ example }) => example}>
  {#snippet control({ name, role, choices })}
    <select value={role} onchange={({ currentTarget }) => correct(currentTarget, name, role)}>
      {#each choices as choice (choice)}
        <option value={choice}>{label(atlas.map.column_roles[choice] ?? choice)}</option>
      {/each}
    </select>
  {/snippet}
</Readings>
