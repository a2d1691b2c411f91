<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import IconButton from "./IconButton.svelte";
  import { rememberSections } from "./sections";

  interface Props {
    title: string;
    narrow?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, narrow = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  rememberSections();
  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class={{ narrow }} aria-label={title} closedby="any" {onclose}>
  <header>
    <h3>{title}</h3>
    <IconButton icon={X} label="Close" onclick={() => dialog.close()} />
  </header>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: 36rem;
    max-width: calc(100vw - 2 * var(--s3));
    padding: var(--s3) var(--s4) var(--s4);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: var(--body) / 1.45 var(--sans);
    text-align: left;
    white-space: normal;

    &.narrow {
      width: 24rem;
      /* It grows downward, so that its buttons stay under the finger. */
      margin-top: min(12vh, 6rem);
      max-height: 85vh;
      padding-inline: var(--s3);
    }

    &::backdrop {
      background: #1d1b1877;
    }
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: var(--s2);
  }
</style>
