<!-- @component Any of the engine's reports, in the words that the terminal uses. -->
<script lang="ts">
  import type { Block } from "../engine/generated/answers";
  import Notes from "../ui/Notes.svelte";
  import Prose from "../ui/Prose.svelte";
  import Chart from "./Chart.svelte";
  import Table from "./Table.svelte";

  let { blocks, label }: { blocks: readonly Block[]; label: string } = $props();
</script>

<section class="stack" aria-label={label}>
  {#each blocks as block, index (index)}
    {#if block.kind === "lead"}
      <p class={index ? "heading" : "lead"} role="status"><Prose text={block.text} /></p>
    {:else if block.kind === "heading"}
      <h3 class="heading"><Prose text={block.text} /></h3>
    {:else if block.kind === "paragraph"}
      <p><Prose text={block.text} /></p>
    {:else if block.kind === "list"}
      <ul class="stack tight">
        {#each block.items as text, item (item)}<li><Prose {text} /></li>{/each}
      </ul>
    {:else if block.kind === "table"}
      <Table columns={block.columns} rows={block.rows} />
    {:else if block.kind === "chart"}
      <Chart bars={block.bars} />
    {:else if block.kind === "verbatim"}
      <pre>{block.text}</pre>
    {:else}
      <Notes notes={block.items} />
    {/if}
  {/each}
</section>

<style>
  section {
    container-type: inline-size;
  }

  .lead,
  .heading {
    font: 600 1.125rem / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .lead {
    color: var(--accent);
    font-size: clamp(var(--large), 4.5cqi, var(--huge));
  }

  .heading:not(:first-child) {
    margin-top: var(--s2);
  }

  ul {
    padding-left: var(--s4);
  }

  pre {
    white-space: pre-wrap;
  }
</style>
