<script lang="ts">
  import type { Haste } from "../../engine/generated/answers";
  import type { Subject } from "../../engine/generated/questions";
  import { settings } from "../../store/settings.svelte";
  import DateField from "../date/DateField.svelte";
  import { forecastRequest, rolling, terms } from "./forecast.svelte";
  import Rolled from "./Rolled.svelte";

  interface Props {
    subject: Subject;
    keepToWays?: () => void;
    takeFastest?: () => void;
  }

  let { subject, keepToWays, takeFastest }: Props = $props();

  const by = $derived(terms.value.by.trim());
  const rolled = rolling("deadline", () => (by ? forecastRequest(subject, { by }) : undefined));
  const haste = $derived(rolled.answer?.haste);
  const keepsToWays = $derived(rolled.answer?.keeps_to_ways);

  const gambles = $derived(rolled.answer?.gambles);

  function order({ pace, hours, push }: Haste) {
    if (keepsToWays) keepToWays?.();
    if (gambles) takeFastest?.();
    if (pace) settings.value.pace = pace;
    if (hours) settings.value.hours = String(hours);
    if (push) settings.value.push = true;
  }
</script>

<DateField
  label="Be there by"
  placeholder="day 5, 2 weeks, or a date"
  after={settings.value.start.trim()}
  bind:value={terms.value.by}
/>
{#if haste && (haste.pace || haste.hours || haste.push || keepsToWays || gambles)}
  <div><button onclick={() => order(haste)}>Give the orders below</button></div>
{/if}
<Rolled {rolled} label="The deadline" />
