<!-- @component The game, the party, the pace and the date, with the rest of their orders a step away. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { ask } from "../engine/client.svelte";
  import { query } from "../engine/query.svelte";
  import { travel, settings, USUAL_ORDERS } from "../store/settings.svelte";
  import Disclosure from "../ui/Disclosure.svelte";
  import Field from "../ui/Field.svelte";
  import Options from "../ui/Options.svelte";
  import { toast } from "../ui/toast.svelte";
  import DateField from "./date/DateField.svelte";
  import FileSelect from "./FileSelect.svelte";
  import GameSelect from "./GameSelect.svelte";
  import LivingSelect from "./LivingSelect.svelte";
  import PartyFields from "./PartyFields.svelte";

  interface Props {
    /** A view's own further fields, those of them that are set, and how to clear them. */
    children?: Snippet;
    set?: string[];
    /** Clears the view’s own options, and gives a function that puts them back. */
    onclear?: () => () => void;
  }

  let { children, set = [], onclear }: Props = $props();

  const chosen = $derived(settings.value);
  const choices = query(
    () => travel().rules,
    (rules) => ask("choices", rules),
  );
  const further = $derived(
    [
      chosen.weather,
      chosen.words,
      chosen.hours && `${chosen.hours} a day`,
      chosen.depart,
      chosen.push && "pushing on",
      chosen.living && `living: ${chosen.living}`,
      chosen.climate && `${chosen.climate} climate`,
      ...set,
    ]
      .filter(Boolean)
      .join(", "),
  );

  function clear() {
    const before = Object.fromEntries(Object.entries(chosen).filter(([name]) => name in USUAL_ORDERS));
    Object.assign(chosen, USUAL_ORDERS);
    const putBack = onclear?.();
    toast.offerUndo("The orders are back to the usual.", () => {
      Object.assign(settings.value, before);
      putBack?.();
    });
  }
</script>

<div class="stack">
  <div class="fields who">
    <GameSelect />
    <PartyFields />
  </div>
  <div class="fields when">
    <Field label="Pace">
      <select bind:value={chosen.pace}>
        <Options words={[...(choices.answer?.paces ?? []), chosen.pace]} none="Normal" />
      </select>
    </Field>
    <DateField label="Setting out on" placeholder="any date" bind:value={chosen.start} />
  </div>
  <Disclosure title="More options" aside={further}>
    <div class="fields">
      <Field label="Weather">
        <select bind:value={chosen.weather}>
          <Options words={[...(choices.answer?.weathers ?? []), chosen.weather]} none="Fair" />
        </select>
      </Field>
      <Field label="Other conditions">
        <input bind:value={chosen.words} placeholder="moonlight mud" autocapitalize="off" />
      </Field>
      <Field label="Hours a day"><input bind:value={chosen.hours} placeholder="as the rules say" /></Field>
      <Field label="Leaving at"><input bind:value={chosen.depart} placeholder="08:00" /></Field>
      <LivingSelect livings={choices.answer?.livings ?? []} bind:value={chosen.living} />
      <Field label="Distances in">
        <select bind:value={chosen.units}>
          <option value="mi">Miles</option>
          <option value="km">Kilometres</option>
          <option value="leagues">Leagues</option>
        </select>
      </Field>
      <FileSelect
        kind="calendar"
        label="Calendar"
        none="As the date suggests"
        bind:value={chosen.calendarFile}
      />
      {@render children?.()}
      <label class="row wide">
        <input type="checkbox" bind:checked={chosen.push} />Push on through halts and limits
      </label>
    </div>
  </Disclosure>
  {#if further || chosen.pace}
    <div><button class="quiet" onclick={clear}>Back to the usual orders</button></div>
  {/if}
</div>

<style>
  /* Titles of games and lists of travellers are long. */
  .who {
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    margin-bottom: calc(var(--s2) - var(--s3));
  }

  /* So are dates. */
  .when {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
</style>
