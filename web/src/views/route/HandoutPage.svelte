<!-- @component Lays out the handout. It shows only in print. -->
<script lang="ts">
  import type { HandoutPage } from "../../engine/generated/answers";

  let { handout, onready }: { handout: HandoutPage; onready: () => void } = $props();

  const { text, svg } = $derived(handout);
  const picture = $derived(URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));

  $effect(() => {
    const address = picture;
    return () => URL.revokeObjectURL(address);
  });
</script>

<article class="handout">
  <img src={picture} alt="The map, with the route and each night’s camp" onload={onready} />
  <h2>{text.arrival} <small>{text.totals}</small></h2>
  <ol class="plain">
    {#each text.rows as { when, progress, events, ground } (when)}
      <li><b>{when}</b>: {progress} <i>{events}</i> {ground}</li>
    {/each}
  </ol>
  {#if text.note}<p><i>{text.note}</i></p>{/if}
</article>

<style>
  @page {
    margin: 12mm;
  }

  .handout {
    display: none;
  }

  @media print {
    :global(body:has(> .handout)) {
      background: none;
    }

    /* The map shrinks to whatever the words leave, on any size of paper. */
    .handout {
      display: flex;
      flex-direction: column;
      gap: 3mm;
      /* Firefox reckons this from its own margins, which may be narrower than the page's. */
      height: 96vh;
      overflow: hidden;
      font-size: 8.5pt;
      line-height: 1.3;
    }
  }

  img {
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }

  h2,
  ol {
    flex: none;
  }

  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    border-bottom: 0.5pt solid;
    font-size: 16pt;
    font-variant-numeric: lining-nums;
  }

  small {
    font-size: 11pt;
    font-style: italic;
    font-weight: 500;
  }

  ol {
    columns: 2;
    column-gap: 8mm;
  }

  li {
    display: -webkit-box;
    margin-bottom: 1.5mm;
    overflow: hidden;
    break-inside: avoid;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
