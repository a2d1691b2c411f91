<!-- @component The height of the ground along a route. -->
<script lang="ts">
  import type { ProfileChart } from "../../engine/generated/answers";
  import Disclosure from "../../ui/Disclosure.svelte";

  let { chart }: { chart: ProfileChart } = $props();

  const ridge = $derived(chart.points.map(({ x, y }) => `${x},${1 - y}`).join(" "));
  const foot = $derived(`${chart.points.at(-1)?.x},1 ${chart.points[0]?.x},1`);
</script>

<Disclosure title="Height" aside={chart.brief}>
  <p>{chart.summary}</p>
  <div class="chart" aria-hidden="true">
    {#each chart.levels as { at, label } (at)}
      <span class="level hint" style:bottom="{at * 100}%">{label}</span>
    {/each}
    <svg viewBox="0 0 1 1" preserveAspectRatio="none">
      <polygon points="{ridge} {foot}" />
      {#each chart.levels as { at } (at)}<line x2="1" y1={1 - at} y2={1 - at} />{/each}
      <polyline points={ridge} />
    </svg>
    <span class="end hint">{chart.places[0]?.label}</span>
    <span class="end last hint">{chart.places.at(-1)?.label}</span>
  </div>
</Disclosure>

<style>
  .chart {
    position: relative;
    height: 7rem;
    margin: var(--s2) 0 1.25rem 4.25rem;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;

    * {
      vector-effect: non-scaling-stroke;
    }
  }

  polygon {
    fill: var(--accent-wash);
  }

  line {
    stroke: var(--line);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  span {
    position: absolute;
    white-space: nowrap;
  }

  .level {
    right: calc(100% + var(--s2));
    translate: 0 50%;
  }

  .end {
    top: 100%;
    left: 0;
    max-width: 48%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .last {
    right: 0;
    left: auto;
  }
</style>
