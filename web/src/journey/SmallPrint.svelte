<!-- @component How the user's words were taken, and which numbers are our own. -->
<script lang="ts">
  import type { Hint } from "../engine/generated/answers";
  import { sentence } from "../ui/format";
  import Hints from "../ui/Hints.svelte";
  import Prose from "../ui/Prose.svelte";

  interface Props {
    notes: readonly string[];
    hints?: readonly Hint[];
    stand_ins?: readonly string[];
  }

  let { notes, hints = [], stand_ins = [] }: Props = $props();
</script>

{#each notes as note, index (index)}<p class="hint"><Prose text={sentence(note)} /></p>{/each}
<Hints {hints} />
{#if stand_ins.length}<p class="hint">
    <Prose text="Stand-in numbers are used for {stand_ins.join(', ').toLowerCase()}." />
  </p>{/if}
