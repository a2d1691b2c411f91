<script lang="ts">
  import type { Hint } from "../engine/generated/answers";
  import { HINTS } from "./hints";
  import Prose from "./Prose.svelte";

  let { hints }: { hints: readonly Hint[] } = $props();
</script>

{#if hints.length}<p class="hint"><Prose text={hints.map((hint) => HINTS[hint]).join(" ")} /></p>{/if}
