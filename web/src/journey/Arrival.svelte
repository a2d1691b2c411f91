<!-- @component The answer itself: what day, how far, and who is slow. -->
<script lang="ts">
  import type { JourneyText } from "../engine/generated/answers";
  import Figure from "../ui/Figure.svelte";
  import Arithmetic from "./Arithmetic.svelte";
  import Steps from "./Steps.svelte";

  let { journey }: { journey: JourneyText } = $props();
  const { on, late, day, date, time, distance, hours, why, slowest, stages, cost } = $derived(journey);
</script>

{#snippet arithmetic()}
  <p>{why}</p>
  <Arithmetic {stages} />
{/snippet}

<div class="arrival" role="status" aria-label="Arrival">
  {#if late}
    <h2>{late.day ? `Probably ${late.day}` : "You probably never arrive"}</h2>
    {#if late.date}<p class="when">{late.date}</p>{/if}
    <p>
      Or {on}
      <Figure text={day} title="Why that day" children={arithmetic} /> if every roll goes well. {late.why}
    </p>
  {:else}
    <h2>Arrive {on} <Figure text={day} title="Why that day" children={arithmetic} /></h2>
    <p class="when">{date ? `${date}, ` : ""}at {time}</p>
  {/if}
  <p>
    {#if distance}<Figure text={distance} title="Why that far" children={arithmetic} /> in{/if}
    <Figure text={hours} title="Why that long" children={arithmetic} /> under way.
    {#if slowest}
      Slowest:
      <Figure text={slowest.who} title="Who holds the others back">
        <p>{slowest.sentence}</p>
        <Arithmetic {stages} only={slowest.stages} />
      </Figure>
    {/if}
  </p>
  {#if cost}
    <p>
      It costs <Figure text={cost.total} title="Why that much">
        <Steps steps={cost.steps} />
      </Figure>{cost.parts}
    </p>
  {/if}
</div>

<style>
  .arrival {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--s2);
    align-items: baseline;
  }

  h2 {
    color: var(--accent);
    font-variant-numeric: lining-nums;
  }

  .when {
    font: italic 500 1.125rem var(--serif);
    font-variant-numeric: lining-nums;
  }

  p:not(.when) {
    width: 100%;
  }
</style>
