<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../ui/IconButton.svelte";
  import { toast, type Toast } from "../ui/toast.svelte";

  function act({ action }: Toast) {
    toast.dismiss();
    void action?.run();
  }
</script>

<div aria-live="polite">
  {#if toast.current}
    {const shown = $derived(toast.current)}
    <section aria-label="News" class="card">
      <p>{shown.text}</p>
      {#if shown.action}<button onclick={() => act(shown)}>{shown.action.label}</button>{/if}
      <IconButton icon={X} label="Dismiss" onclick={toast.dismiss} />
    </section>
  {/if}
</div>

<style>
  div {
    z-index: 2;
    grid-area: main;
    place-self: end center;
    max-width: 38rem;
    margin: var(--s3);
  }

  section {
    display: flex;
    gap: var(--s2);
    align-items: center;
    padding: var(--s1) var(--s1) var(--s1) var(--s3);
    box-shadow: var(--shadow);
    font-size: var(--small);
  }

  p {
    flex: 1;
    min-width: 0;
  }

  @media print {
    div {
      display: none;
    }
  }
</style>
