<!-- @component A price or a time, which the engine reads. Left empty, there is none. -->
<script lang="ts">
  import Field from "../../../ui/Field.svelte";

  interface Props {
    label: string;
    example: string;
    value: string | number | null | undefined;
  }

  let { label, example, value = $bindable() }: Props = $props();
</script>

<Field {label}>
  <input
    placeholder="such as {example}"
    bind:value={() => String(value ?? ""), (text) => (value = text.trim() ? text : null)}
  />
</Field>
