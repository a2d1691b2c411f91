<!-- @component The user's work, in and out as the very files that the terminal uses. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { atlas } from "../store/atlas.svelte";
  import { exportEverything, exportMap } from "../store/exports";
  import { openFiles } from "../store/imports";
  import { discard, KINDS, library } from "../store/settings.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { download } from "../ui/download";
  import FileButton from "../ui/FileButton.svelte";
  import { label } from "../ui/format";
  import IconButton from "../ui/IconButton.svelte";
  import { campaigns } from "../views/play/campaigns.svelte";

  let { onclose }: { onclose: () => void } = $props();

  function open(files: File[]) {
    void openFiles(files);
    onclose();
  }
</script>

<Dialog title="Files" {onclose}>
  <p>
    Your work is saved in this browser as it happens. Download it to keep a copy, or to use it in the
    terminal.
  </p>
  <ul class="plain">
    <li>
      <span class="hint">Map</span><b>{atlas.map.name || "Untitled map"}</b>
      <IconButton icon={Download} label="Download the map" onclick={exportMap} />
    </li>
    {#each KINDS as kind (kind)}
      {#each library.value[kind] as { name, text } (name)}
        <li>
          <span class="hint">{label(kind)}</span><b>{name}</b>
          <IconButton
            icon={Trash}
            label="Remove {name}"
            onclick={() => confirm(`Remove ${name} from this browser?`) && discard(kind, name)}
          />
          <IconButton icon={Download} label="Download {name}" onclick={() => download(name, text)} />
        </li>
      {/each}
    {/each}
    {#each campaigns.all as campaign (campaign.id)}
      <li>
        <span class="hint">Play</span><b>{campaign.name}</b>
        <IconButton
          icon={Download}
          label="Download {campaign.name}"
          onclick={() => campaigns.download(campaign)}
        />
      </li>
    {/each}
  </ul>
  <div class="row">
    <FileButton multiple onfiles={open}><FolderOpen />Open files</FileButton>
    <button onclick={exportEverything}><Download />Download everything</button>
  </div>
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
  }

  span {
    width: 5.5rem;
  }

  b {
    flex: 1;
    min-width: 0;
    font-weight: 500;
  }
</style>
