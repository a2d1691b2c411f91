<!-- @component How many cells a brush spreads to either side. -->
<script lang="ts">
  import Segmented from "../../../ui/Segmented.svelte";

  const BRUSHES = [
    { value: "0", label: "Fine" },
    { value: "1", label: "Broad" },
    { value: "3", label: "Very broad" },
  ];

  let { spread = $bindable() }: { spread: number } = $props();
</script>

<Segmented
  label="Brush"
  options={BRUSHES}
  bind:value={() => String(spread), (size) => (spread = Number(size))}
/>
