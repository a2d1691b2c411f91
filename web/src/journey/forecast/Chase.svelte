<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import type { Subject } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import Pin from "../../map/Pin.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import { library } from "../../store/settings.svelte";
  import Combobox from "../../ui/Combobox.svelte";
  import Field from "../../ui/Field.svelte";
  import PlaceInput from "../../ui/PlaceInput.svelte";
  import BareTime from "../BareTime.svelte";
  import { forecastRequest, rolling, terms } from "./forecast.svelte";
  import Rolled from "./Rolled.svelte";

  let { subject }: { subject: Subject } = $props();

  const typed = $derived(terms.value);
  const from = $derived("route" in subject ? (typed.starts[atlas.id] ?? "") : "");
  const files = $derived(library.value.party.map(({ name }) => ({ text: name })));
  const rolled = rolling("chase", () => {
    if (!typed.pursuers.trim()) return undefined;
    const chase = {
      pursuers: library.value.party.find(({ name }) => name === typed.pursuers) ?? typed.pursuers,
      lead: typed.lead.trim() || 0,
      from: from || null,
      with: typed.words,
      hours: typed.hours.trim() || null,
      push: typed.push,
    };
    return forecastRequest(subject, { chase });
  });
  const caught = query(
    () => rolled.answer?.caught_near ?? undefined,
    (near) => ask("locate", near),
  );
</script>

<div class="fields">
  <div class="wide">
    <Field label="Pursuers">
      <Combobox bind:value={typed.pursuers} suggestions={files} autocapitalize="off" />
    </Field>
  </div>
  <Field label="Your head start"><input bind:value={typed.lead} placeholder="none" /></Field>
  {#if "route" in subject}
    <Field label="They start at">
      <PlaceInput
        value={from}
        onchoose={(place) => (typed.starts[atlas.id] = place)}
        placeholder="your own start"
      />
    </Field>
  {/if}
  <BareTime typed={typed.lead} onchange={(lead) => (typed.lead = lead)} />
  <Field label="Their pace">
    <input bind:value={typed.words} placeholder="normal, or fast" autocapitalize="off" />
  </Field>
  <Field label="Their hours a day"><input bind:value={typed.hours} placeholder="as the rules say" /></Field>
  <label class="row wide">
    <input type="checkbox" bind:checked={typed.push} />They push on through halts
  </label>
</div>
<Rolled {rolled} label="The chase" />
{#if caught.answer}<Pin at={caught.answer.at} text="!" colour="var(--caution)" />{/if}
