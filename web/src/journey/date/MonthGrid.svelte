<!-- @component The days of one month, by the week. Arrow keys move among them. -->
<script lang="ts">
  import type { MonthView } from "../../engine/generated/answers";

  /** More would be too narrow for a finger. */
  const MOST_COLUMNS = 10;

  let { view, onpick }: { view: MonthView; onpick: (date: string) => void } = $props();
  let grid: HTMLElement;

  const { days, weekdays } = $derived(view);
  const hasWeeks = $derived(days.length > 1 && weekdays.length > 0 && weekdays.length <= MOST_COLUMNS);
  const columns = $derived(hasWeeks ? weekdays.length : Math.min(days.length, days.length % 10 ? 7 : 10));
  /** The day that Tab stops at, and that the line below tells of. */
  let current = $derived(
    Math.max(
      0,
      days.findIndex((day) => day.is_chosen),
    ),
  );
  const told = $derived(days[current]);

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    grid.querySelectorAll("button")[current + step]?.focus();
  }
</script>

<div bind:this={grid} class="days" role="group" aria-label="Days" style:--columns={columns}>
  {#if hasWeeks}
    {#each weekdays as name, index (index)}<abbr class="hint" title={name}>{name.slice(0, 3)}</abbr>{/each}
    {#if view.blanks}<span style:grid-column="span {view.blanks}"></span>{/if}
  {/if}
  {#each days as { label, date, is_chosen, is_moonlit }, index (index)}
    <button
      class={{ primary: is_chosen, moonlit: is_moonlit }}
      aria-label={date}
      aria-current={is_chosen && "date"}
      tabindex={index === current ? 0 : -1}
      onclick={() => onpick(date)}
      onfocus={() => (current = index)}
      {onkeydown}
    >
      {label}
    </button>
  {/each}
</div>
{#if told}
  <p class="hint">
    <span class="season">{told.season}</span>, with daylight from {told.daylight.sunrise} to {told.daylight
      .sunset}.
    {#if days.some((day) => day.is_moonlit)}A dot marks a moonlit night.{/if}
  </p>
{/if}

<style>
  .days {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-content: start;
    max-height: calc(6 * var(--control) + 2rem);
    padding: 3px;
    overflow-y: auto;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  abbr {
    text-decoration: none;
  }

  button {
    position: relative;
    padding: 0;

    &:not(.primary) {
      border-color: transparent;
      font-weight: 400;

      &:not(:hover) {
        background: none;
      }
    }
  }

  .moonlit::after {
    position: absolute;
    bottom: 0.2rem;
    width: 0.2rem;
    height: 0.2rem;
    border-radius: 50%;
    background: currentcolor;
    opacity: 0.45;
    content: "";
  }

  .season {
    text-transform: capitalize;
  }
</style>
