<!-- @component Chooses among the user's files of one kind, if there are any. -->
<script lang="ts">
  import { library, type Kind } from "../store/settings.svelte";
  import Field from "../ui/Field.svelte";

  interface Props {
    kind: Kind;
    label: string;
    /** What holds when no file is chosen. */
    none: string;
    value: string;
  }

  let { kind, label, none, value = $bindable() }: Props = $props();
</script>

{#if library.value[kind].length}
  <Field {label}>
    <select bind:value>
      <option value="">{none}</option>
      {#each library.value[kind] as { name } (name)}<option>{name}</option>{/each}
    </select>
  </Field>
{/if}
