<script lang="ts">
  import type { Handout } from "../../engine/generated/answers";
  import { distance, duration } from "../../journey/measures";
  import { sentence } from "../../ui/format";

  /** More would not leave the map its share of one page, so a longer journey has several days to a row. */
  const MOST_ROWS = 16;

  let { handout, onready }: { handout: Handout; onready: () => void } = $props();

  const { journey, svg } = $derived(handout);
  const picture = $derived(URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  const rows = $derived.by(() => {
    const size = Math.ceil(journey.days.length / MOST_ROWS);
    return Array.from({ length: Math.ceil(journey.days.length / size) || 0 }, (_, row) => {
      const days = journey.days.slice(row * size, (row + 1) * size);
      return {
        days: [...new Set([days[0]?.day, days.at(-1)?.day])].join("–"),
        date: days[0]?.date,
        miles: days.reduce((sum, day) => sum + day.miles, 0),
        waited: days.reduce((sum, day) => sum + day.wait_hours, 0),
        ground: [...new Set(days.map((day) => day.going))].filter(Boolean).join("; "),
        events: days.flatMap((day) => day.events).map(sentence),
      };
    });
  });

  $effect(() => {
    const address = picture;
    return () => URL.revokeObjectURL(address);
  });
</script>

<article class="handout">
  <img src={picture} alt="The map, with the route and each night’s camp" onload={onready} />
  <h2>
    Arrive on day {journey.arrival_day}{journey.arrival_date ? `, ${journey.arrival_date}` : ""}
    <small>{distance(journey.miles)}, {duration(journey.moving_hours)} under way</small>
  </h2>
  <ol class="plain">
    {#each rows as { days, date, miles, waited, ground, events } (days)}
      <li>
        <b>Day {days}</b>{date ? `, ${date}` : ""}: {distance(miles)}.
        {#if waited}Wait {duration(waited)}.{/if}
        <i>{events.join(" ")}</i>
        {ground && sentence(ground)}
      </li>
    {/each}
  </ol>
</article>

<style>
  @page {
    margin: 12mm;
  }

  .handout {
    display: none;
  }

  @media print {
    :global(body:has(> .handout)) {
      background: none;
    }

    /* The map shrinks to whatever the words leave, on any size of paper. */
    .handout {
      display: flex;
      flex-direction: column;
      gap: 3mm;
      height: 99vh;
      overflow: hidden;
      font-size: 8.5pt;
      line-height: 1.3;
    }
  }

  img {
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }

  h2,
  ol {
    flex: none;
  }

  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    border-bottom: 0.5pt solid;
    font-size: 16pt;
    font-variant-numeric: lining-nums;
  }

  small {
    font-size: 11pt;
    font-style: italic;
    font-weight: 500;
  }

  ol {
    columns: 2;
    column-gap: 8mm;
  }

  li {
    display: -webkit-box;
    margin-bottom: 1.5mm;
    overflow: hidden;
    break-inside: avoid;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
