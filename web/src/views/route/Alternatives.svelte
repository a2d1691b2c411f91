<!-- @component Ways that really differ from the one shown, numbered on the map. A tap takes one. -->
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
  import { changeRoute, OTHER_WAYS } from "./stops.svelte";

  /** `shown` is the cells of the route that is on the map already. */
  let { plan, shown }: { plan: Plan; shown: readonly number[] } = $props();

  const found = query(
    () => ({ ...plan, route: { ...plan.route, alternatives: OTHER_WAYS, way: undefined } }),
    (question) => ask("route", question),
  );
  const others = $derived(
    found.answer &&
      [found.answer.best, ...found.answer.alternatives]
        .filter(({ cells }) => cells.join() !== shown.join())
        .slice(0, OTHER_WAYS),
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
      {#each others as { number, way, journey } (number)}
        <tr>
          <th scope="row">{number}</th>
          <td><button class="quiet" onclick={() => changeRoute({ way: number })}>{way.gist}</button></td>
          <td class="number">
            {#if journey.late}
              Probably <b>{journey.late.day ?? "never"}</b>
            {:else}
              <b>{capitalised(journey.day)}</b>, {journey.time}{journey.on === "on" ? "" : " next day"}
            {/if}
            <p class="hint">{[journey.distance, journey.cost?.total].filter(Boolean).join(" · ")}</p>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="hint">Tap a way, here or on the map, to take it.</p>
  {#each others as { number, trail } (number)}
    {const points = $derived(pointsOf(trail))}
    {const middle = $derived(points[points.length >> 1])}
    {const ontap = () => changeRoute({ way: number })}
    <Trail {trail} alternative {ontap} />
    {#if middle}<Pin at={middle} text={String(number)} colour="var(--edge)" {ontap} />{/if}
  {/each}
{:else if others}
  <p>No other way really differs from this one.</p>
{/if}

<style>
  table {
    font-size: 0.875rem;
  }

  button {
    height: auto;
    padding: 0;
    font: inherit;
    text-align: left;
    white-space: normal;
  }
</style>
