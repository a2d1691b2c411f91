<!-- @component A drop-down for what each of a map's terrain names means. -->
<script lang="ts">
  import type { Swatch } from "../../engine/generated/answers";
  import { atlas } from "../../store/atlas.svelte";
  import { number } from "../../ui/format";
  import Readings from "./Readings.svelte";
  import TerrainSelect from "./TerrainSelect.svelte";

  let { swatches }: { swatches: Swatch[] } = $props();
</script>

<Readings
  items={swatches.toSorted((a, b) => b.uses - a.uses)}
  name={({ name }) => name}
  aside={({ uses }) => `×\u00a0${number(uses)}`}
>
  {#snippet control({ name, words })}
    <TerrainSelect
      value={words.join(" ")}
      none="Not known"
      onchange={({ currentTarget }) => atlas.edit({ kind: "meaning", name, word: currentTarget.value })}
    />
  {/snippet}
</Readings>
