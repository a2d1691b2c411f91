<!-- @component Takes files that are dropped anywhere on the page. -->
<script lang="ts">
  import { openFiles } from "../store/imports";
  import { toast } from "../ui/toast.svelte";

  let hovering = $state(false);

  function hover(event: DragEvent) {
    hovering = event.dataTransfer?.types.includes("Files") ?? false;
    if (hovering) event.preventDefault();
  }

  function drop(event: DragEvent) {
    const files = [...(event.dataTransfer?.files ?? [])];
    hovering = false;
    if (files.length === 0) return;
    event.preventDefault();
    const hasFolder = [...(event.dataTransfer?.items ?? [])].some(
      (item) => item.webkitGetAsEntry()?.isDirectory,
    );
    if (hasFolder) toast.show("A folder cannot be dropped. Use “Open an unzipped backup”, under Files.");
    else void openFiles(files);
  }
</script>

<svelte:window ondragover={hover} ondrop={drop} />

{#if hovering}
  <div role="status" ondragleave={() => (hovering = false)}>
    Drop a map, a picture, a backup, or any file of Wayfare’s
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    display: grid;
    place-content: center;
    padding: var(--s5);
    outline: 2px dashed var(--accent);
    outline-offset: -1rem;
    background: color-mix(in srgb, var(--paper) 88%, transparent);
    font: 600 var(--huge) var(--serif);
  }
</style>
