<!-- @component A sentence from the engine, whose `quoted` words are set apart. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split("`") as part, index (index)}{#if index % 2}<b>{part}</b>{:else}{part}{/if}{/each}

<style>
  b {
    font-weight: 600;
  }
</style>
