<!-- @component What is wrong with one field, said beneath it. -->
<script lang="ts">
  import type { Problem } from "../engine/generated/answers";
  import { sentence } from "./format";
  import { HINTS } from "./hints";
  import Prose from "./Prose.svelte";

  let { problem }: { problem: Problem | null | undefined } = $props();
</script>

{#if problem}
  {const parts = $derived([problem.message, problem.help, problem.hint && HINTS[problem.hint]])}
  <p role="alert"><Prose text={parts.flatMap((part) => (part ? sentence(part) : [])).join(" ")} /></p>
{/if}

<style>
  p {
    color: var(--accent);
    font-size: var(--small);
  }
</style>
