<!-- @component A report that is filled in as its trials are run. -->
<script lang="ts">
  import type { ForecastAnswer } from "../../engine/generated/answers";
  import type { Query } from "../../engine/query.svelte";
  import Answer from "../../report/Answer.svelte";

  let { rolled, label }: { rolled: Query<ForecastAnswer>; label: string } = $props();
</script>

<div class="stack" aria-busy={rolled.busy}>
  {#if rolled.answer && rolled.answer.done < 1}
    <progress value={rolled.answer.done} aria-label="Trials run"></progress>
  {/if}
  <Answer page={rolled.answer?.page} problems={rolled.problems} {label} />
</div>

<style>
  div {
    position: relative;
  }

  progress {
    position: absolute;
    top: calc(-1 * var(--s2));
    width: 100%;
    height: var(--s2);
  }
</style>
