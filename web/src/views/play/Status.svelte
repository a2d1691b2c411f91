<!-- @component What day it is, where the party is, and how it fares. -->
<script lang="ts">
  import type { Status, StatusText } from "../../engine/generated/answers";

  let { status, text }: { status: Status; text: StatusText } = $props();

  const facts = $derived([text.weather, text.so_far, text.boats, text.supplies, text.purse, ...text.pools]);
</script>

<section class="stack tight" aria-label="Where things stand" aria-live="polite">
  <div class="when">
    <h2>Day {status.day}</h2>
    <span>{[text.date, status.time].filter(Boolean).join(", ")}</span>
  </div>
  <p>The party is <b>{text.whereabouts}</b>{text.heading && `, ${text.heading}`}.</p>
  <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
  {#if text.lost}<p class="caution">{text.lost}.</p>{/if}
  {#if text.conditions.length}<p class="caution">{text.conditions.join(". ")}.</p>{/if}
</section>

<style>
  .when {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--s2);
    align-items: baseline;
    font: italic 500 1.125rem var(--serif);
  }

  h2 {
    color: var(--accent);
    font-style: normal;
  }

  h2,
  span {
    font-variant-numeric: lining-nums;
  }
</style>
