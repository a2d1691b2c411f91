<!-- @component The cheapest way to arrive by each day, as bars of its cost. A tap takes one. -->
<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import type { Plan } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import Problems from "../../ui/Problems.svelte";
  import { changeRoute, takeOffer } from "./stops.svelte";

  /** `shown` is the cells of the route whose days are listed above. */
  let { plan, shown }: { plan: Plan; shown: readonly number[] } = $props();

  const found = query(
    () => ({ ...plan, route: { ...plan.route, trade_offs: true } }),
    (question) => ask("route", question),
  );
  const ways = $derived(found.answer?.trade_offs ?? []);

  let chart = $state<HTMLElement>();
  let wasTapped = false;

  // Another way has more days or fewer, which would push the chart out of sight.
  $effect(() => {
    if (shown.length && wasTapped) chart?.scrollIntoView({ block: "nearest" });
    wasTapped = false;
  });

  function take(cost: string) {
    wasTapped = true;
    takeOffer(cost);
  }
</script>

<Problems problems={found.problems} />
{#if ways.length > 1 || ways[0]?.is_taken === false}
  <div class="stack tight" role="group" aria-label="Time and money" bind:this={chart}>
    {#each ways as { day, cost, share, gist, is_taken } (cost)}
      <button aria-pressed={is_taken} onclick={() => take(cost)}>
        <b>Day {day}</b>
        <span class="bar" style:--share={share}></span>
        <span class="cost">{cost}</span>
        <span class="hint gist">{gist}</span>
      </button>
    {/each}
  </div>
  <p class="hint">Tap a way to take it.</p>
{:else if ways.length}
  <p>No other way is cheaper, or likely to arrive on an earlier day.</p>
  {#if !plan.route.ways?.hire}
    <div><button onclick={() => changeRoute({ hire: true })}>Try hired passage</button></div>
  {/if}
{/if}

<style>
  [aria-pressed] {
    display: grid;
    grid-template-columns: 4.25rem minmax(0, 1fr) 6rem;
    gap: 0 var(--s2);
    height: auto;
    padding: var(--s1) var(--s2);
    text-align: left;
    white-space: normal;
  }

  [aria-pressed="true"] {
    border-color: var(--accent);
    background: none;
    color: inherit;
  }

  .bar {
    width: max(2px, var(--share) * 100%);
    height: 0.6rem;
    border-radius: 0 2px 2px 0;
    background: var(--accent);
  }

  .cost {
    text-align: right;
  }

  .gist {
    grid-column: 1 / -1;
  }
</style>
