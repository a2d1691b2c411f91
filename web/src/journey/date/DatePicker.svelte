<!-- @component Leafs through the months of any calendar. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { ask } from "../../engine/client.svelte";
  import { calendars, lastYear } from "../../engine/generated/bundled.json";
  import type { MonthOfYear } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import { openFiles } from "../../store/imports";
  import { library, settings, use } from "../../store/settings.svelte";
  import Field from "../../ui/Field.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Problems from "../../ui/Problems.svelte";
  import MonthGrid from "./MonthGrid.svelte";

  interface Props {
    /** It opens at this date, as typed. */
    date: string;
    /** Only the start may change the calendar, or be left out. */
    isStart: boolean;
    onpick: (date: string) => void;
  }

  let { date, isStart, onpick }: Props = $props();

  /** A file or a bundled calendar, by name. It becomes the journey's only when a day is picked. */
  let choice = $derived(settings.value.calendarFile);
  /** The month that was turned to, and in which calendar. */
  let turned = $state.raw<{ choice: string; month: MonthOfYear }>();

  const file = $derived(library.value.calendar.find(({ name }) => name === choice));
  const month = query(
    () => ({
      calendar: file ?? (choice || null),
      date,
      month: turned?.choice === choice ? turned.month : null,
    }),
    (request) => ask("month", request),
  );
  const view = $derived(month.answer);

  function turnTo(month: MonthOfYear) {
    if (Number.isInteger(month.year) && Math.abs(month.year) <= lastYear) turned = { choice, month };
  }

  function pick(picked: string) {
    use("calendar", file?.name ?? "");
    onpick(picked);
  }
</script>

{#if isStart}
  <Field label="Calendar">
    <select bind:value={() => choice || (view?.calendar ?? ""), (name) => (choice = name)}>
      {#each [...calendars, ...library.value.calendar.map(({ name }) => name)] as name, index (index)}
        <option>{name}</option>
      {/each}
    </select>
  </Field>
{/if}
<Problems problems={month.problems} />
{#if view}
  {const { year, month: place } = $derived(view.shown)}
  <div class="turning">
    <IconButton icon={ChevronLeft} label="The month before" onclick={() => turnTo(view.previous)} />
    <select aria-label="Month" bind:value={() => place, (month) => turnTo({ year, month })}>
      {#each view.months as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
    <input
      type="number"
      aria-label="Year"
      value={year}
      oninput={({ currentTarget }) => turnTo({ year: currentTarget.valueAsNumber, month: place })}
    />
    <IconButton icon={ChevronRight} label="The month after" onclick={() => turnTo(view.next)} />
  </div>
  <MonthGrid {view} onpick={pick} />
  {#if view.notes.length}<p class="hint">{view.notes.join(" ")}</p>{/if}
{/if}
{#if isStart}
  <div class="row">
    <FileButton onfiles={openFiles}>Open your calendar</FileButton>
    {#if date}<button class="quiet" onclick={() => onpick("")}>No date</button>{/if}
  </div>
{/if}

<style>
  .turning {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 5.25rem auto;
    gap: var(--s1);
  }

  .row {
    justify-content: space-between;
  }
</style>
