<!-- @component Lays out the handout. It shows only in print. -->
<script lang="ts">
  import "../../../../crates/report/src/handout/print.css";
  import type { HandoutPage } from "../../engine/generated/answers";

  let { handout, onready }: { handout: HandoutPage; onready: () => void } = $props();

  const { text, svg } = $derived(handout);
  const picture = $derived(URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));

  $effect(() => {
    const address = picture;
    return () => URL.revokeObjectURL(address);
  });
</script>

<article class={["handout", { apart: text.paper.map_apart }]} style:font-size="{text.paper.points}pt">
  <img src={picture} alt="The map, with the route and each night’s camp" onload={onready} />
  <h2>{text.arrival} <small>{text.totals}</small></h2>
  <div class="words">
    <ol>
      {#each text.directions as direction, index (index)}<li>{direction}</li>{/each}
    </ol>
    {#each text.rows as { when, progress, events, ground } (when)}
      <p><b>{when}</b>: {progress} <i>{events}</i> {ground}</p>
    {/each}
    {#if text.note}<p><i>{text.note}</i></p>{/if}
  </div>
</article>

<style>
  @media screen {
    article.handout {
      display: none;
    }
  }

  @media print {
    :global(body:has(> .handout)) {
      background: none;
    }
  }
</style>
