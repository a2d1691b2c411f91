<!-- @component One or more ways to make a journey, each as typed legs, and the chosen one in full. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import { tick } from "svelte";
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import Arrival from "../../journey/Arrival.svelte";
  import Details from "../../journey/Details.svelte";
  import Orders from "../../journey/Orders.svelte";
  import Forecasts from "../../journey/forecast/Forecasts.svelte";
  import { travel } from "../../store/settings.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import { capitalised } from "../../ui/format";
  import IconButton from "../../ui/IconButton.svelte";
  import Mistake from "../../ui/Mistake.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import Split from "../../ui/Split.svelte";
  import { toast } from "../../ui/toast.svelte";
  import { putBack, typed, withWord } from "./typed.svelte";
  import Words from "./Words.svelte";

  const id = $props.id();
  /** The leg that was last typed in. Its way is the one shown in full. */
  let caret = $state({ way: 0, leg: 0 });

  const ways = $derived(typed.value.ways);
  const chosen = $derived(Math.min(caret.way, ways.length - 1));
  const trips = query(
    () => ({ travel: travel(), ways }),
    (question) => ask("trips", question),
  );
  const tried = $derived(trips.answer?.ways[chosen]);
  const gist = $derived.by(() => {
    if (!tried?.journey) return undefined;
    const { on, late, day, time, distance } = tried.journey;
    const when = late
      ? `probably ${late.day ?? "never"}`
      : `${day} at ${time}${on === "on" ? "" : " next day"}`;
    return capitalised(`${ways.length > 1 ? `way ${chosen + 1}: ` : ""}${when}, after ${distance}`);
  });

  async function focus(way: number, leg: number) {
    await tick();
    document.getElementById(`${id}-${way}-${leg}`)?.focus();
  }

  function addLeg(way: number, leg: number) {
    const legs = ways[way];
    if (legs?.[leg] !== "") legs?.splice(leg, 0, "");
    void focus(way, leg);
  }

  function removeLeg(way: number, leg: number) {
    const legs = ways[way] ?? [];
    const text = legs[leg];
    const isWholeWay = legs.length === 1 && ways.length > 1;
    if (text) toast.offerUndo(`Removed “${text}”.`, () => putBack(way, leg, text, isWholeWay));
    if (legs.length > 1) legs.splice(leg, 1);
    else if (isWholeWay) ways.splice(way, 1);
    else legs.fill("");
    void focus(Math.min(way, ways.length - 1), 0);
  }

  function addWord(word: string) {
    const legs = ways[chosen] ?? [];
    const leg = Math.min(caret.leg, legs.length - 1);
    legs[leg] = withWord(legs[leg] ?? "", word);
    if (word.endsWith("=")) void focus(chosen, leg);
  }
</script>

<Split {gist} problems={tried ? [...tried.problems, ...tried.mistakes] : trips.problems}>
  {#each ways as legs, way (way)}
    {const { journey, mistakes = [] } = $derived(trips.answer?.ways[way] ?? { journey: null, mistakes: [] })}
    <fieldset
      class={["card stack tight", { chosen: ways.length > 1 && way === chosen }]}
      aria-label="Way {way + 1}"
    >
      <div class="row heading">
        <h3>{ways.length > 1 ? `Way ${way + 1}` : "The legs"}</h3>
        {#if journey}
          {#if way === trips.answer?.quickest}
            <b>Usually first</b>
          {/if}
          <button class="quiet" title="Show this way" onclick={() => (caret = { way, leg: 0 })}>
            {journey.distance}, {journey.late ? `probably ${journey.late.day ?? "never"}` : journey.day}
          </button>
        {/if}
      </div>
      {#each legs.keys() as leg (leg)}
        <div class="leg">
          <input
            id="{id}-{way}-{leg}"
            bind:value={legs[leg]}
            aria-label="Leg {leg + 1}"
            aria-invalid={Boolean(mistakes[leg])}
            placeholder="12 miles forest trail, 2 days wait, or back"
            autocapitalize="off"
            onfocus={() => (caret = { way, leg })}
            onkeydown={({ key }) => key === "Enter" && addLeg(way, leg + 1)}
          />
          <IconButton icon={X} label="Remove leg {leg + 1}" onclick={() => removeLeg(way, leg)} />
        </div>
        <Mistake problem={mistakes[leg]} />
      {/each}
      <div><button class="quiet" onclick={() => addLeg(way, legs.length)}><Plus />Add a leg</button></div>
    </fieldset>
  {/each}
  <div><button onclick={() => focus(ways.push([""]) - 1, 0)}>Compare another way</button></div>
  <Disclosure title="Words to use"><Words onpick={addWord} /></Disclosure>
  <Orders />

  {#snippet answer()}
    <Problems problems={tried?.problems ?? trips.problems} />
    {#if tried?.journey}
      {#if ways.length > 1}
        <Segmented
          label="The way shown"
          options={ways.map((_, way) => ({ value: String(way), label: `Way ${way + 1}` }))}
          bind:value={() => String(chosen), (way) => (caret = { way: Number(way), leg: 0 })}
        />
      {/if}
      <Arrival journey={tried.journey} />
      <Details journey={tried.journey}>
        <Forecasts subject={{ legs: ways[chosen]?.filter((leg) => leg.trim()) ?? [] }} />
      </Details>
    {:else if tried && !tried.problems.length}
      <p class="hint">
        Each leg is a distance and some words for the ground, such as <b>12 miles forest trail</b>.
      </p>
    {/if}
  {/snippet}
</Split>

<style>
  .card {
    padding: var(--s2) var(--s1) var(--s1) var(--s3);
    border: 1px solid var(--line);
  }

  .chosen {
    border-color: var(--accent);
  }

  .heading {
    min-height: var(--control);

    h3 {
      margin-right: auto;
      font-variant-numeric: lining-nums;
    }

    b {
      color: var(--good);
      font-size: var(--small);
    }
  }

  .leg {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  [aria-invalid="true"] {
    border-color: var(--accent);
  }
</style>
