<!-- @component Why the engine gave no answer: each mistake, where it is, and what to try. -->
<script lang="ts">
  import type { Problem } from "../engine/generated/answers";
  import { sentence } from "./format";
  import { HINTS } from "./hints";
  import Prose from "./Prose.svelte";

  let { problems }: { problems: readonly Problem[] } = $props();
</script>

{#if problems.length}
  <div role="alert" class="stack">
    {#each problems as { message, help, hint, spot }, index (index)}
      <div class="stack tight">
        <p><Prose text={sentence(message)} /></p>
        {#if spot}
          {const letters = $derived([...spot.excerpt])}
          {const start = $derived(spot.column - 1)}
          <p class="hint">{spot.file}, line {spot.line}</p>
          <pre>{letters.slice(0, start).join("")}<mark
              >{letters.slice(start, start + spot.width).join("")}</mark
            >{letters.slice(start + spot.width).join("")}</pre>
        {/if}
        {#if help}<p class="help"><Prose text={sentence(help)} /></p>{/if}
        {#if hint}<p><Prose text={HINTS[hint]} /></p>{/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  [role="alert"] {
    padding: var(--s3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  pre,
  .help {
    white-space: pre-wrap;
  }

  mark {
    background: none;
    color: var(--accent);
    font-weight: 700;
    text-decoration: underline wavy;
  }
</style>
