<!-- @component Lengthens a long list that shows only its first rows. -->
<script lang="ts">
  import { number } from "./format";

  const MORE = 200;

  let { shown = $bindable(), of }: { shown: number; of: number } = $props();
</script>

{#if of > shown}
  <button class="quiet" onclick={() => (shown += MORE)}>Show more of the {number(of)}</button>
{/if}
