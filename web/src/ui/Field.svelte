<!-- @component A labelled input, select or text area. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div>
  <label>
    <span>{label}</span>
    {@render children()}
  </label>
  {#if hint}<p class="hint">{hint}</p>{/if}
</div>

<style>
  /* A list of suggestions hangs from it. */
  div {
    position: relative;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
  }

  span {
    color: var(--faint);
    font-size: var(--small);
    font-weight: 500;
  }
</style>
