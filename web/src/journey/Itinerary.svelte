<script lang="ts">
  import type { About, DayText, JourneyText } from "../engine/generated/answers";
  import Figure from "../ui/Figure.svelte";
  import { capitalised, sentence } from "../ui/format";
  import ShowMore from "../ui/ShowMore.svelte";
  import Arithmetic from "./Arithmetic.svelte";

  let { journey }: { journey: JourneyText } = $props();
  let shown = $state(10);

  function phrases(day: DayText, wanted: About): string[] {
    return day.phrases.filter(({ about }) => about === wanted).map(({ text }) => text);
  }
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
          {capitalised(phrases(day, "way").join("; "))}
          <p class="hint">{capitalised(phrases(day, "pace").join("; "))}</p>
          <p class="events">{phrases(day, "event").map(sentence).join(" ")}</p>
        </td>
        <td class="number">
          <Figure text={day.distance} title="Day {day.day}">
            <p>{day.why} Over the whole journey, this day’s ground comes to:</p>
            <Arithmetic stages={journey.stages} only={day.stages} />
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
