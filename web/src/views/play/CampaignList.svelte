<!-- @component The campaigns in this browser, in and out as files. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { address } from "../../shell/address.svelte";
  import RemoveDialog from "../../shell/RemoveDialog.svelte";
  import { campaigns } from "../../store/campaigns.svelte";
  import { openFiles } from "../../store/imports";
  import { campaignItem, downloadItem, type Item } from "../../store/items";
  import Disclosure from "../../ui/Disclosure.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import IconButton from "../../ui/IconButton.svelte";

  let removing = $state.raw<Item>();
</script>

<Disclosure title="Campaigns" aside={campaigns.current?.name}>
  <ul class="plain">
    {#each campaigns.all.map(campaignItem) as campaign (campaign.id)}
      {const { id, name } = $derived(campaign)}
      <li>
        <label class="row">
          <input
            type="radio"
            name="campaign"
            checked={campaign.inUse}
            onchange={() => campaigns.choose(id)}
          />
          {name}
        </label>
        <IconButton icon={Trash} label="Remove {name}" onclick={() => (removing = campaign)} />
        <IconButton icon={Download} label="Download {name}" onclick={() => downloadItem(campaign)} />
      </li>
    {/each}
  </ul>
  <p class="hint">A campaign’s file holds every secret. It opens in the terminal too.</p>
  <div class="row">
    <button onclick={() => address.go("play/new")}>New campaign</button>
    <FileButton onfiles={openFiles}><FolderOpen />Open a campaign</FileButton>
  </div>
</Disclosure>
{#if removing}<RemoveDialog item={removing} onclose={() => (removing = undefined)} />{/if}

<style>
  li {
    display: flex;
    align-items: center;
  }

  label {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
