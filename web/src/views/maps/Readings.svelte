<!-- @component Things that a map's file names, each beside a control for what it means. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { number } from "../../ui/format";

  interface Props {
    items: Item[];
    name: (item: Item) => string;
    aside: (item: Item) => string;
    control: Snippet<[Item]>;
  }

  const AT_A_TIME = 40;
  let { items, name, aside, control }: Props = $props();
  let shown = $state(AT_A_TIME);
</script>

<div class="stack tight">
  {#each items.slice(0, shown) as item, index (index)}
    <label>
      <span>{name(item)} <span class="hint">{aside(item)}</span></span>
      {@render control(item)}
    </label>
  {/each}
  {#if items.length > shown}
    <button onclick={() => (shown += AT_A_TIME)}>Show more of the {number(items.length)}</button>
  {/if}
</div>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 11.5rem;
    gap: var(--s2);
    align-items: center;
    overflow-wrap: anywhere;
  }
</style>
