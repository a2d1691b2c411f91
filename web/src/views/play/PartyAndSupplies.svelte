<!-- @component Changes the party, its supplies, its members' condition, or where it is. -->
<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import type { Provision } from "../../engine/generated/questions";
  import { weightUnit, withUnits } from "../../journey/units";
  import { campaigns } from "../../store/campaigns.svelte";
  import { travel } from "../../store/settings.svelte";
  import Field from "../../ui/Field.svelte";
  import Form from "../../ui/Form.svelte";
  import Options from "../../ui/Options.svelte";
  import PlaceInput from "../../ui/PlaceInput.svelte";
  import { campaignOptions } from "./options.svelte";

  let { lost, hasPurse }: { lost: boolean; hasPurse: boolean } = $props();
  let supply = $state({ kind: "food" as Provision, amount: "" });
  let condition = $state({ who: "", is: "" });
  let purse = $state("");
  let place = $state("");

  const options = campaignOptions();

  async function changeSupplies() {
    await campaigns.play({ supply: { ...supply, amount: await withUnits({ weight: supply.amount }) } });
  }

  async function buy() {
    await campaigns.play({ buy: { ...supply, amount: await withUnits({ weight: supply.amount }) } });
  }

  async function takePlanningParty() {
    const { party } = travel();
    await campaigns.play({
      party: typeof party === "string" ? { name: "", text: await withUnits({ party }) } : party,
    });
  }
</script>

<Form action="Change supplies" onsubmit={changeSupplies}>
  <div class="fields">
    <Field label="Supply">
      <select bind:value={supply.kind}>
        <option value="food">Food</option>
        <option value="water">Water</option>
        <option value="fodder">Fodder</option>
      </select>
    </Field>
    <Field label="Amount">
      <input required bind:value={supply.amount} placeholder="40 {weightUnit()}, or +10 {weightUnit()}" />
    </Field>
  </div>
</Form>
{#if hasPurse}
  <div class="row">
    <button disabled={!supply.amount.trim()} onclick={buy}>Buy that much</button>
    <span class="hint">A weight, “14 rations” or “7 days”</span>
  </div>
{/if}
<Form action="Change the purse" onsubmit={() => campaigns.play({ purse: { amount: purse } })}>
  <Field label="Purse">
    <input
      required
      bind:value={purse}
      placeholder={hasPurse ? "80 gp, +15 gp or -2 sp" : "80 gp, to track money"}
    />
  </Field>
</Form>
<Form
  action="Set condition"
  onsubmit={() => campaigns.play({ condition: { who: condition.who, is: condition.is || null } })}
>
  <div class="fields">
    <Field label="Member">
      <select required bind:value={condition.who}>
        {#each options.answer?.members ?? [] as name (name)}<option>{name}</option>{/each}
      </select>
    </Field>
    <Field label="Condition">
      <select bind:value={condition.is}>
        <Options words={options.answer?.conditions ?? []} none="None" />
      </select>
    </Field>
  </div>
</Form>
<Form action="Move the party" onsubmit={() => campaigns.play({ place: { at: place, boats: false } })}>
  <Field label="Set the party down at">
    <PlaceInput bind:value={place} placeholder="Search" search={(text) => ask("suggest_in_play", text)} />
  </Field>
</Form>
<div class="row">
  <a class="button" href="#party/campaign">Change who travels</a>
  <button onclick={takePlanningParty}>Swap in the planning party</button>
  <button onclick={() => campaigns.play({ lost: !lost })}>
    {lost ? "Let it find its way" : "Get it lost"}
  </button>
</div>
