<!-- @component The orders in force. Each change is a step, and can be undone. -->
<script lang="ts">
  import type { GameMasterStatus } from "../../engine/generated/answers";
  import type { Change } from "../../engine/generated/questions";
  import LivingSelect from "../../journey/LivingSelect.svelte";
  import PreferSelect from "../../journey/PreferSelect.svelte";
  import { campaigns } from "../../store/campaigns.svelte";
  import Field from "../../ui/Field.svelte";
  import { namesIn } from "../../ui/format";
  import Options from "../../ui/Options.svelte";
  import DiceSelect from "./DiceSelect.svelte";
  import { campaignOptions } from "./options.svelte";

  const SWITCHES = [
    ["push", "Push on through halts and limits"],
    ["hire", "Hire passage on rivers and seas"],
    ["secrets", "Secret ways are known"],
  ] as const;

  let { screened }: { screened: GameMasterStatus } = $props();

  const options = campaignOptions();
  const { orders } = $derived(screened);
  const paces = $derived(options.answer?.paces ?? []);
  const pace = $derived(orders.with.find((word) => paces.includes(word)) ?? "");
  const others = $derived(orders.with.filter((word) => word !== pace).join(" "));

  function order(change: Change) {
    void campaigns.play({ orders: change });
  }
</script>

<div class="fields">
  <Field label="Pace">
    <select bind:value={() => pace, (chosen) => order({ with: chosen, without: pace })}>
      <Options words={paces} none="Normal" />
    </select>
  </Field>
  <Field label="Hours a day">
    <input
      value={orders.hours}
      placeholder="as the rules say"
      onchange={({ currentTarget }) => order({ hours: currentTarget.value.trim() || 0 })}
    />
  </Field>
  {#if screened.has_boats}
    <Field label="Going by">
      <select bind:value={() => orders.means, (means) => order({ means })}>
        <option value="either">The quicker</option>
        <option value="boat">Boat</option>
        <option value="foot">Foot</option>
      </select>
    </Field>
  {/if}
  <PreferSelect bind:value={() => orders.prefer, (prefer) => order({ prefer })} />
  <LivingSelect
    livings={options.answer?.livings ?? []}
    bind:value={() => orders.living ?? "", (living) => order({ living })}
  />
  <DiceSelect bind:value={() => orders.dice, (dice) => order({ dice })} />
  <Field label="Other conditions">
    <input
      value={others}
      placeholder="foraging guided"
      autocapitalize="off"
      onchange={({ currentTarget }) => order({ with: currentTarget.value, without: others })}
    />
  </Field>
  <Field label="Keep away from">
    <input
      value={orders.avoid.join(", ")}
      placeholder="places or terrain"
      onchange={({ currentTarget }) => order({ avoid: namesIn(currentTarget.value) })}
    />
  </Field>
  {#each SWITCHES as [key, text] (key)}
    <label class="row wide">
      <input type="checkbox" bind:checked={() => orders[key], (on) => order({ [key]: on })} />{text}
    </label>
  {/each}
</div>
