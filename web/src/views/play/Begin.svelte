<!-- @component Starts a campaign on the open map. -->
<script lang="ts">
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import { ask } from "../../engine/client.svelte";
  import type { Problem } from "../../engine/generated/answers";
  import type { OwnDice } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import { problemsOf } from "../../engine/refusal";
  import ClimateSelect from "../../journey/ClimateSelect.svelte";
  import FileSelect from "../../journey/FileSelect.svelte";
  import Orders from "../../journey/Orders.svelte";
  import { onTap, siteAt } from "../../map/gestures.svelte";
  import Pin from "../../map/Pin.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import { campaigns } from "../../store/campaigns.svelte";
  import { openFiles } from "../../store/imports";
  import { travel, chosenFile, climate, settings } from "../../store/settings.svelte";
  import Field from "../../ui/Field.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import { once } from "../../ui/once";
  import PlaceInput from "../../ui/PlaceInput.svelte";
  import Problems from "../../ui/Problems.svelte";
  import { newSeed } from "../../ui/seed";
  import DiceSelect from "./DiceSelect.svelte";

  let at = $state("");
  let dice = $state<OwnDice>("none");
  let purse = $state("");
  let seed = $state<number | null>(null);
  let problems = $state.raw<Problem[]>([]);

  const start = query(
    () => (at ? { at, revision: atlas.revision } : undefined),
    ({ at }) => ask("locate", at),
  );

  onTap((point) => siteAt(point, ({ text }) => (at = text)));

  const begin = once(async () => {
    try {
      const encounters = chosenFile("encounters");
      const beginning = {
        at: at.trim() || null,
        seed: seed ?? newSeed(),
        dice,
        encounters,
        purse: purse.trim() || null,
      };
      const text = await ask("begin_campaign", { travel: travel(), beginning, climate: climate() });
      await campaigns.add({ name: `${atlas.map.name || "Journey"}.campaign`, text });
    } catch (error) {
      problems = problemsOf(error);
    }
  });
</script>

<div class="stack">
  <h2>Run a journey</h2>
  <p>A campaign keeps its own copy of this map, party and rules, and is saved at every step.</p>
  <div class="fields">
    <div class="wide"><Field label="Starting at"><PlaceInput bind:value={at} /></Field></div>
    <ClimateSelect />
    <DiceSelect bind:value={dice} />
    <Field label="Purse"><input bind:value={purse} placeholder="not tracked" /></Field>
  </div>
  <Orders>
    <Field label="Seed"><input type="number" min="0" bind:value={seed} placeholder="a new one" /></Field>
    <FileSelect
      kind="encounters"
      label="Encounter tables"
      none="Wayfare’s own"
      bind:value={settings.value.encountersFile}
    />
    <div class="wide">
      <FileButton multiple onfiles={openFiles}>Your climate, calendar or encounters</FileButton>
    </div>
  </Orders>
  <Problems {problems} />
  <div class="row">
    <button class="primary" onclick={begin}>Begin</button>
    <FileButton onfiles={openFiles}><FolderOpen />Open a campaign</FileButton>
    {#if campaigns.current}<a href="#play">Back</a>{/if}
  </div>
  {#if start.answer}<Pin at={start.answer.at} />{/if}
</div>
