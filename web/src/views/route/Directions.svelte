<script lang="ts">
  import type { WayText } from "../../engine/generated/answers";
  import Disclosure from "../../ui/Disclosure.svelte";
  import { capitalised, counted } from "../../ui/format";

  let { way }: { way: WayText } = $props();
</script>

{#if way.directions.length}
  <Disclosure title={way.title} aside={counted(way.directions.length, "part")}>
    <table>
      <tbody>
        {#each way.directions as { how, to, distance }, index (index)}
          <tr><td>{capitalised(how)} <b>{to}</b></td><td class="number">{distance}</td></tr>
        {/each}
      </tbody>
    </table>
  </Disclosure>
{/if}
