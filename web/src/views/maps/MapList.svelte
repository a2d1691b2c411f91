<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import RemoveDialog from "../../shell/RemoveDialog.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import { mapItem, type Item } from "../../store/items";
  import IconButton from "../../ui/IconButton.svelte";

  let removing = $state.raw<Item>();
</script>

<section class="stack tight">
  <h3>Your maps</h3>
  <ul class="plain">
    {#each atlas.maps.map(mapItem) as map (map.id)}
      <li>
        <button class="quiet" aria-current={map.inUse} onclick={() => atlas.choose(map.id)}>
          {map.name}
        </button>
        <IconButton icon={Trash} label="Remove {map.name}" onclick={() => (removing = map)} />
      </li>
    {/each}
  </ul>
</section>

{#if removing}<RemoveDialog item={removing} onclose={() => (removing = undefined)} />{/if}

<style>
  li {
    display: flex;
  }

  button {
    flex: 1;
    justify-content: start;
    color: var(--ink);
    text-align: left;

    &[aria-current="true"] {
      background: var(--accent-wash);
      color: var(--accent);
    }
  }
</style>
