<!-- @component The days to come, any of which can be overruled. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { ask } from "../../engine/client.svelte";
  import type { DayAhead } from "../../engine/generated/answers";
  import { query } from "../../engine/query.svelte";
  import { campaigns } from "../../store/campaigns.svelte";
  import { settings } from "../../store/settings.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Happenings from "./Happenings.svelte";
  import Overrule from "./Overrule.svelte";

  const WEEK = 7;

  let days = $state(WEEK);
  let overruling = $state.raw<DayAhead>();

  const ahead = query(
    () => ({ days, revision: campaigns.revision, units: settings.value.units }),
    ({ days, units }) => ask("days_ahead", [days, units]),
  );
</script>

<p class="hint">
  The weather is settled. The rest holds if the party keeps its way and pace, and Wayfare rolls.
</p>
<Problems problems={ahead.problems} />
{#each ahead.answer ?? [] as day (day.day)}
  <div role="group" aria-label="Day {day.day} ahead">
    <div class="day">
      <p>
        <b>Day {day.day}</b>
        {day.weather}
        {#if day.overruled}<span class="hint">overruled</span>{/if}
      </p>
      <IconButton icon={Pencil} label="Overrule day {day.day}" onclick={() => (overruling = day)} />
    </div>
    <Happenings happenings={day.happenings} />
  </div>
{/each}
<div><button onclick={() => (days += WEEK)}>Another week</button></div>
{#if overruling}<Overrule day={overruling} onclose={() => (overruling = undefined)} />{/if}

<style>
  .day {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
