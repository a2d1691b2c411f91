<!-- @component How the party lodges and eats. An empty value is the usual way. -->
<script lang="ts">
  import Field from "../ui/Field.svelte";
  import Options from "../ui/Options.svelte";

  const USUAL = "modest";
  const NONE = "none";

  let { livings, value = $bindable() }: { livings: readonly string[]; value: string } = $props();
</script>

<Field label="Living">
  <select bind:value={() => value || USUAL, (chosen) => (value = chosen === USUAL ? "" : chosen)}>
    <Options words={[...livings, value || USUAL].filter((living) => living !== NONE)} />
    <option value={NONE}>Only fares, tolls and wages</option>
  </select>
</Field>
