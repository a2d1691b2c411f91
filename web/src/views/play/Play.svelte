<!-- @component Running the journey at the table. -->
<script lang="ts">
  import { address } from "../../shell/address.svelte";
  import { campaigns } from "../../store/campaigns.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Begin from "./Begin.svelte";
  import CampaignList from "./CampaignList.svelte";
  import Table from "./Table.svelte";
</script>

{#if !campaigns.current || address.page === "new"}
  <Begin />
{:else}
  <div class="stack">
    <Table />
    {#if !campaigns.revision}<Problems problems={campaigns.problems} />{/if}
    <CampaignList />
  </div>
{/if}
