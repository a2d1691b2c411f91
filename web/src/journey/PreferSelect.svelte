<!-- @component What a route is chosen for. -->
<script module lang="ts">
  import type { Prefer } from "../engine/generated/questions";

  const PREFERENCES: Record<Prefer, string> = {
    likely: "Usually there first",
    fastest: "Fastest, with luck",
    shortest: "Shortest, however slow",
    cheapest: "Cheapest",
    safest: "Safest",
  };
</script>

<script lang="ts">
  import Field from "../ui/Field.svelte";

  let { value = $bindable() }: { value: Prefer } = $props();
</script>

<Field label="Which way">
  <select bind:value>
    {#each Object.entries(PREFERENCES) as [prefer, text] (prefer)}<option value={prefer}>
        {text}
      </option>{/each}
  </select>
</Field>
