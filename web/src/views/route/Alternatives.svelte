<!-- @component Ways that really differ from the one shown, lettered on the map. -->
<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import type { Trail as Drawn } from "../../engine/generated/answers";
  import type { Plan } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import Pin from "../../map/Pin.svelte";
  import { bringIntoView } from "../../map/sheet";
  import Trail from "../../map/Trail.svelte";
  import { capitalised } from "../../ui/format";
  import Problems from "../../ui/Problems.svelte";

  const LETTERS = ["X", "Y", "Z"];

  /** `shown` is the cells of the route that is on the map already. */
  let { plan, shown }: { plan: Plan; shown: readonly number[] } = $props();

  const found = query(
    () => ({ ...plan, route: { ...plan.route, alternatives: LETTERS.length } }),
    (question) => ask("route", question),
  );
  const others = $derived(
    found.answer &&
      [found.answer.best, ...found.answer.alternatives]
        .filter(({ cells }) => cells.join() !== shown.join())
        .slice(0, LETTERS.length),
  );

  const pointsOf = (trail: Drawn) => trail.stretches.flatMap(({ points }) => points);

  $effect(() => {
    if (others?.length) bringIntoView(others.flatMap(({ trail }) => pointsOf(trail)));
  });
</script>

<Problems problems={found.problems} />
{#if others?.length}
  <table aria-label="Other ways">
    <thead><tr><th></th><th>The way</th><th class="number">Arrives</th></tr></thead>
    <tbody>
      {#each others as { way, journey }, index (index)}
        <tr>
          <th scope="row">{LETTERS[index]}</th>
          <td>{way.gist}</td>
          <td class="number">
            <b>{capitalised(journey.day)}</b>, {journey.time}
            <p class="hint">{journey.distance}</p>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#each others as { trail }, index (index)}
    {const points = $derived(pointsOf(trail))}
    {const middle = $derived(points[points.length >> 1])}
    <Trail {trail} alternative />
    {#if middle}<Pin at={middle} text={LETTERS[index]} colour="var(--edge)" />{/if}
  {/each}
{:else if others}
  <p>No other way really differs from this one.</p>
{/if}

<style>
  table {
    font-size: 0.875rem;
  }
</style>
