<!-- @component Sets one day's weather or encounter. -->
<script lang="ts">
  import type { DayAhead } from "../../engine/generated/answers";
  import type { Overrule } from "../../engine/generated/questions";
  import { campaigns } from "../../store/campaigns.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Field from "../../ui/Field.svelte";
  import Form from "../../ui/Form.svelte";
  import Options from "../../ui/Options.svelte";
  import Problems from "../../ui/Problems.svelte";
  import { campaignOptions } from "./options.svelte";

  let { day, onclose }: { day: DayAhead; onclose: () => void } = $props();
  let weather = $state("");
  let encounter = $state("");
  let quiet = $state(false);

  const options = campaignOptions();

  async function overrule(ruling: Overrule) {
    if (await campaigns.play({ overrule: { day: day.day, ...ruling } })) onclose();
  }
</script>

<Dialog title="Overrule day {day.day}" {onclose}>
  <Form
    action="Overrule"
    onsubmit={() => overrule({ weather: weather || null, encounter: quiet ? "" : encounter || null })}
  >
    {#if day.weather}
      <Field label="Weather">
        <select bind:value={weather}>
          <Options words={options.answer?.skies ?? []} none="As it is" />
        </select>
      </Field>
    {/if}
    <Field label="Encounter" hint="It comes at midday, in place of any that is rolled.">
      <input bind:value={encounter} disabled={quiet} placeholder="as it is" />
    </Field>
    <label class="row"><input type="checkbox" bind:checked={quiet} />No encounter that day</label>
    <Problems problems={campaigns.problems} />
  </Form>
  {#if day.overruled}<div>
      <button onclick={() => overrule({ afresh: true })}>Put it back as rolled</button>
    </div>{/if}
</Dialog>
