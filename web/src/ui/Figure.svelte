<!-- @component A figure that opens to its arithmetic. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "./Dialog.svelte";

  let { text, title, children }: { text: string; title: string; children: Snippet } = $props();
  let open = $state(false);
</script>

<button type="button" {title} aria-haspopup="dialog" onclick={() => (open = true)}>{text}</button>
{#if open}<Dialog {title} onclose={() => (open = false)}>{@render children()}</Dialog>{/if}

<style>
  button {
    display: inline;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    border-radius: 2px;
    background: none;
    font: inherit;
    text-align: inherit;
    /* WebKit drops the shorthand when it has a thickness or a style. */
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--edge);
    text-decoration-thickness: 1px;
    text-underline-offset: 0.22em;
  }
</style>
