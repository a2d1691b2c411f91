<!-- @component A bar across the top of the app. One that has no `ondismiss` tells of a failure. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import IconButton from "../ui/IconButton.svelte";

  let { ondismiss, children }: { ondismiss?: () => void; children: Snippet } = $props();
</script>

<div class={{ failed: !ondismiss }} role={ondismiss ? "status" : "alert"}>
  {@render children()}
  {#if ondismiss}<IconButton icon={X} label="Dismiss" onclick={ondismiss} />{/if}
</div>

<style>
  div {
    display: flex;
    grid-area: notice;
    gap: var(--s2);
    align-items: center;
    padding: var(--s1) var(--s2) var(--s1) var(--s4);
    border-bottom: 1px solid var(--line);
    background: var(--caution-wash);
    font-size: var(--small);

    > :global(p) {
      flex: 1 1 10rem;
    }

    > :global(button) {
      flex: none;
    }
  }

  .failed {
    flex-wrap: wrap;
    background: var(--accent-wash);
  }

  @media print {
    div {
      display: none;
    }
  }
</style>
