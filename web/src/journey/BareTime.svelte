<!-- @component Says that a length of time with no unit counts as hours, and offers days. -->
<script lang="ts">
  let { typed = "", onchange }: { typed?: string; onchange: (typed: string) => void } = $props();

  const count = $derived(typed.trim());
  const plural = $derived(count === "1" ? "" : "s");
</script>

{#if /[1-9]/.test(count) && !/\p{L}/u.test(count)}
  <p class="row hint" role="status">
    That counts as {count} hour{plural}.
    <button onclick={() => onchange(`${count} day${plural}`)}>Make it {count} day{plural}</button>
  </p>
{/if}

<style>
  p {
    grid-column: 1 / -1;
  }
</style>
