<!-- @component The user's work, in and out as the very files that the terminal uses. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import { folder } from "../store/backup/folder.svelte";
  import { downloadBackup } from "../store/backup/zip";
  import { openFiles, openFolder } from "../store/imports";
  import { items } from "../store/items";
  import { deletesAfterSevenDays } from "../store/safari";
  import Dialog from "../ui/Dialog.svelte";
  import FileButton from "../ui/FileButton.svelte";
  import Problems from "../ui/Problems.svelte";
  import FileRow from "./FileRow.svelte";

  let { onclose }: { onclose: () => void } = $props();

  function closing(open: (files: File[]) => Promise<void>) {
    return (files: File[]) => {
      void open(files);
      onclose();
    };
  }
</script>

<Dialog title="Files" {onclose}>
  {#if deletesAfterSevenDays}
    <div class="caution stack tight">
      <p><b>This browser deletes your work after seven days without a visit.</b> To keep it for good:</p>
      <ol>
        <li>Press <b>Download everything</b>.</li>
        <li>From the Share menu, choose <b>Add to Home Screen</b>, or on a Mac <b>Add to Dock</b>.</li>
        <li>Start Wayfare from its new icon. It starts empty, so open your download there.</li>
      </ol>
    </div>
  {:else}
    <p>
      Your work is saved in this browser as it happens. Download everything to keep a copy, or to open it in
      another browser.
    </p>
  {/if}
  <div class="row">
    <button onclick={downloadBackup}><Download />Download everything</button>
    <FileButton multiple onfiles={closing(openFiles)}><FolderOpen />Open files</FileButton>
    <FileButton folder onfiles={closing(openFolder)}>Open an unzipped backup</FileButton>
  </div>
  <ul class="plain" aria-label="Your files">
    {#each items() as item (item.kind + item.id)}<FileRow {item} />{/each}
  </ul>
  {#if folder.isOffered}
    <div class="folder">
      {#if folder.handle}
        <p class="hint">It is all kept in your folder “{folder.handle.name}” too.</p>
        <button onclick={() => folder.forget()}>Stop using it</button>
      {:else}
        <p class="hint">Wayfare can also keep all this in a folder, as files that the terminal shares.</p>
        <button onclick={() => folder.choose()}>Choose a folder</button>
      {/if}
    </div>
    <Problems problems={folder.problems} />
  {/if}
</Dialog>

<style>
  ol {
    padding-left: 1.5em;
  }

  .folder {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--s3);
    align-items: center;
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
  }
</style>
