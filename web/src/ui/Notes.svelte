<!-- @component Lines of small print, each with how to follow its hint here. -->
<script lang="ts">
  import type { Note } from "../engine/generated/answers";
  import { HINTS } from "./hints";
  import Prose from "./Prose.svelte";

  let { notes }: { notes: readonly Note[] } = $props();
</script>

{#each notes as { text, hint }, index (index)}
  <p class="hint"><Prose text={[text, hint && HINTS[hint]].filter(Boolean).join(" ")} /></p>
{/each}
