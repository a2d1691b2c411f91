<!-- @component A page with a question on the left and its answer on the right, or on a phone beneath. -->
<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import type { Snippet } from "svelte";
  import type { Problem } from "../engine/generated/answers";
  import { sentence } from "./format";
  import Prose from "./Prose.svelte";
  import { rememberSections } from "./sections";

  interface Props {
    /** The answer in a sentence, which on a phone stays in sight above the question. */
    gist?: string;
    /** The first takes the place of the gist. */
    problems?: readonly (Problem | null)[];
    /** Gives the question most of the width. */
    wide?: boolean;
    children: Snippet;
    answer: Snippet;
  }

  let { gist, problems = [], wide = false, children, answer }: Props = $props();
  let whole: HTMLElement;

  rememberSections();

  const problem = $derived(problems.find(Boolean));
  const said = $derived(problem ? sentence(problem.message) : gist);
  /** The bar stays while there is nothing to say, so that the fields keep still as they are typed in. */
  let hasSpoken = $state(false);

  $effect(() => {
    if (said) hasSpoken = true;
  });
</script>

<div class={["split", { wide }]}>
  <div class="stack">
    {#if hasSpoken}
      <button class={["gist", { problem }]} title="Go to the answer" onclick={() => whole.scrollIntoView()}>
        <span><Prose text={said ?? "…"} /></span><ArrowDown />
      </button>
    {/if}
    {@render children()}
  </div>
  <div class="stack answer" bind:this={whole}>{@render answer()}</div>
</div>

<style>
  .split {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s4) calc(var(--s5) * 1.5);
  }

  .gist {
    position: sticky;
    top: calc(-1 * var(--s4));
    z-index: 1;
    justify-content: space-between;
    height: 3.5rem;
    margin-inline: calc(-1 * var(--s4));
    padding-inline: var(--s4);
    border-color: var(--line);
    border-inline: 0;
    border-radius: 0;
    background: var(--raised);
    color: var(--accent);
    font: 600 1.0625rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
    text-align: left;
    white-space: normal;

    span {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }

  .problem {
    background: var(--accent-wash);
  }

  /* A field that is tabbed to must not come to rest beneath the bar. */
  .gist ~ :global(*) :global(:is(input, select, button, summary)) {
    scroll-margin-top: 5rem;
  }

  .answer {
    scroll-margin-top: var(--s3);
  }

  @media (width >= 48rem) {
    .split {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    }

    .wide {
      grid-template-columns: minmax(0, 2.5fr) minmax(0, 1fr);
      column-gap: var(--s4);
    }

    .gist {
      display: none;
    }
  }
</style>
