<!-- @component The Party tab: the campaign's own party while one is played, or the party that plans are made for. -->
<script lang="ts" module>
  import { address } from "../../shell/address.svelte";

  /** An empty address is Route too. */
  const PLANNING = ["", "route", "trip", "checks"];
  /** Whether the user has asked a planning question since they last looked at their campaign. */
  let isPlanning = $state(false);

  $effect.root(() => {
    $effect(() => {
      if (address.view !== "party") isPlanning = PLANNING.includes(address.view ?? "");
    });
  });
</script>

<script lang="ts">
  import { campaigns } from "../../store/campaigns.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import CampaignParty from "./CampaignParty.svelte";
  import PlanningParty from "./PlanningParty.svelte";

  const PARTIES = [
    { value: "campaign", label: "In play" },
    { value: "plans", label: "For planning" },
  ];
  const whose = $derived(address.page || (isPlanning ? "plans" : "campaign"));
</script>

{#snippet choice()}
  {#if campaigns.current}
    <Segmented
      label="Which party"
      options={PARTIES}
      bind:value={() => whose, (to) => address.go(`party/${to}`)}
    />
  {/if}
{/snippet}

{#if campaigns.current && whose === "campaign"}
  {#key campaigns.current.id}<CampaignParty>{@render choice()}</CampaignParty>{/key}
{:else}
  <PlanningParty>{@render choice()}</PlanningParty>
{/if}
