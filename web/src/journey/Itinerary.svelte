<script lang="ts">
  import type { Journey } from "../engine/generated/answers";
  import Figure from "../ui/Figure.svelte";
  import { capitalised, sentence } from "../ui/format";
  import ShowMore from "../ui/ShowMore.svelte";
  import Arithmetic from "./Arithmetic.svelte";
  import { distance, duration } from "./measures";

  let { journey }: { journey: Journey } = $props();
  let shown = $state(10);
  /** The days on which someone else comes to set the pace. */
  const handovers = $derived(
    journey.days
      .filter((day) => day.moving_hours)
      .filter((day, index, days) => day.slowest.join() !== days[index - 1]?.slowest.join()),
  );
</script>

<table aria-label="Itinerary">
  <thead>
    <tr><th>Day</th><th>The way</th><th class="number">Distance</th></tr>
  </thead>
  <tbody>
    {#each journey.days.slice(0, shown) as day (day.day)}
      <tr>
        <th scope="row"><span>{day.day}</span></th>
        <td>
          {#if day.date}<p class="hint">{day.date}</p>{/if}
          {capitalised(day.going || (day.wait_hours ? "waiting" : "resting"))}
          {#if handovers.length > 1 && handovers.includes(day)}
            <p class="hint">Slowest from here: {day.slowest.join(", ") || "nobody"}</p>
          {/if}
          {#if day.events.length}<p class="events">{day.events.map(sentence).join(" ")}</p>{/if}
        </td>
        <td class="number">
          <Figure text={distance(day.miles)} title="Day {day.day}">
            <p>
              {distance(day.miles)} in {duration(day.moving_hours)} under way{day.halt_hours
                ? `, with ${duration(day.halt_hours)} of halts`
                : ""}. Over the whole journey, this day’s ground comes to:
            </p>
            <Arithmetic stages={journey.stages.filter(({ words }) => day.ground.includes(words))} />
          </Figure>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<ShowMore bind:shown of={journey.days.length} />

<style>
  table {
    font-size: 0.875rem;
  }

  th:first-child {
    width: 2.25rem;
  }

  /* As the camps are drawn on the map. */
  span {
    display: inline-block;
    min-width: 1.4rem;
    padding-inline: 0.15rem;
    border: 1.5px solid var(--accent);
    border-radius: 1rem;
    color: var(--accent);
    font-size: 0.75rem;
    line-height: 1.25rem;
    text-align: center;
  }

  .events {
    color: var(--faint);
    font: italic 500 1rem / 1.25 var(--serif);
  }
</style>
