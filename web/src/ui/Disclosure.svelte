<!-- @component A section that is a step away. What it holds exists, and so asks the engine, only while open. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { untrack, type Snippet } from "svelte";
  import { rememberedSections } from "./sections";

  interface Props {
    title: string;
    /** A few faint words beside the title. */
    aside?: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, aside, open = $bindable(false), children }: Props = $props();

  const sections = rememberedSections();
  open = untrack(() => sections?.get(title) ?? open);
  $effect(() => void sections?.set(title, open));
</script>

<details bind:open>
  <summary>
    <ChevronRight />
    <span>{title}</span>
    {#if aside}<span class="hint">{aside}</span>{/if}
  </summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }

  summary {
    display: flex;
    gap: var(--s1);
    align-items: center;
    min-height: calc(var(--control) + var(--s1));
    font-weight: 500;
    list-style: none;
    cursor: pointer;

    &::-webkit-details-marker {
      display: none;
    }
  }

  [open] > summary > :global(svg) {
    rotate: 90deg;
  }

  .hint {
    margin-left: auto;
    padding-left: var(--s2);
    font-weight: 400;
    text-align: right;
  }

  div {
    padding-bottom: var(--s3);
  }
</style>
