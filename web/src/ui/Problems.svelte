<!-- @component Why the engine gave no answer: each mistake, where it is, and what to try. -->
<script lang="ts">
  import type { Problem } from "../engine/generated/answers";
  import Excerpt from "./Excerpt.svelte";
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
          {#if spot.file}<p class="hint">{spot.file}, line {spot.line}</p>{/if}
          <pre><Excerpt {spot} /></pre>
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
</style>
