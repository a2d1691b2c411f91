<!-- @component The common question: which way, and what day? -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ask } from "../../engine/client.svelte";
  import type { Point } from "../../engine/generated/answers";
  import { query } from "../../engine/query.svelte";
  import Arrival from "../../journey/Arrival.svelte";
  import Details from "../../journey/Details.svelte";
  import Orders from "../../journey/Orders.svelte";
  import PreferSelect from "../../journey/PreferSelect.svelte";
  import Forecasts from "../../journey/forecast/Forecasts.svelte";
  import { siteAt } from "../../map/gestures.svelte";
  import { bringIntoView } from "../../map/sheet";
  import Trail from "../../map/Trail.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import Field from "../../ui/Field.svelte";
  import { namesIn } from "../../ui/format";
  import Notes from "../../ui/Notes.svelte";
  import Problems from "../../ui/Problems.svelte";
  import { rememberSections } from "../../ui/sections";
  import Alternatives from "./Alternatives.svelte";
  import Directions from "./Directions.svelte";
  import Handout from "./Handout.svelte";
  import Profile from "./Profile.svelte";
  import Reach from "./Reach.svelte";
  import Stops from "./Stops.svelte";
  import { plan, changeRoute, preference, savedRoute } from "./stops.svelte";
  import TradeOffs from "./TradeOffs.svelte";
  import Times from "./Times.svelte";

  const SWITCHES = [
    ["hire", "Hire passage on rivers and seas"],
    ["secrets", "Secret ways and places are known"],
  ] as const;

  const start = $derived(savedRoute().stops[0]?.place);
  const question = $derived(plan());
  const route = query(
    () => question,
    (question) => ask("route", question),
  );
  const set = $derived.by(() => {
    const { avoid, hire, secrets, budget } = savedRoute();
    return [
      avoid && `away from ${avoid}`,
      hire ? "hiring" : "",
      preference() === "likely" ? "" : preference(),
      budget ? `within ${budget}` : "",
      secrets ? "secret ways" : "",
    ];
  });
  const best = $derived(route.answer?.best);
  const way = $derived(best?.cells.join());

  rememberSections();
  $effect(() => {
    if (way) untrack(() => bringIntoView(best?.trail.stretches.flatMap(({ points }) => points) ?? []));
  });

  function addStop(after: number, at: Point) {
    return siteAt(at, ({ text }) =>
      changeRoute({
        stops: savedRoute()
          .stops.filter(({ place }) => place)
          .toSpliced(after + 1, 0, { place: text }),
      }),
    );
  }

  function clearWays() {
    const [{ avoid, hire, secrets, way, budget }, prefer] = [savedRoute(), preference()];
    changeRoute({ avoid: "", prefer: "likely", hire: false, secrets: false, budget: "" });
    return () => changeRoute({ avoid, prefer, hire, secrets, way, budget });
  }
</script>

<div class="stack">
  <Stops />
  <div class="answer stack">
    {#if best}
      <Arrival journey={best.journey} />
      {#if best.number > 1}
        <p class="row hint">
          This is way {best.number}.
          <button class="quiet" onclick={() => changeRoute({ way: undefined })}>Back to the best way</button>
        </p>
      {/if}
    {:else if !question}
      <p role="status">
        Tap {start ? "where the party is going" : "where the party starts"}, or search for it.
      </p>
    {/if}
    <Problems problems={route.problems} />
    {#if route.problems.some(({ hint }) => hint === "hire")}
      <div><button class="primary" onclick={() => changeRoute({ hire: true })}>Hire passage</button></div>
    {/if}
  </div>
  <Orders {set} onclear={clearWays}>
    <PreferSelect bind:value={preference, (prefer) => changeRoute({ prefer })} />
    <Field label="Budget">
      <input
        value={savedRoute().budget}
        placeholder="such as 50 gp"
        onchange={({ currentTarget }) => changeRoute({ budget: currentTarget.value })}
      />
    </Field>
    <Field label="Keep away from">
      <input
        value={savedRoute().avoid}
        placeholder="places, lands or terrain"
        onchange={({ currentTarget }) => changeRoute({ avoid: currentTarget.value })}
      />
    </Field>
    {#each SWITCHES as [key, label] (key)}
      <label class="row wide">
        <input
          type="checkbox"
          bind:checked={() => savedRoute()[key], (on) => changeRoute({ [key]: on })}
        />{label}
      </label>
    {/each}
  </Orders>

  {#if best && question}
    <Trail trail={best.trail} onpull={addStop} />
    <Notes notes={best.way.notes} />
    <Details journey={best.journey}>
      <Directions way={best.way} />
      {#if best.way.profile}<Profile chart={best.way.profile} />{/if}
      <Disclosure title="Other ways">
        <Alternatives plan={question} shown={best.cells} />
      </Disclosure>
      <Disclosure title="Time and money"><TradeOffs plan={question} shown={best.cells} /></Disclosure>
      <Forecasts
        subject={{ route: question.route }}
        takeFastest={() => changeRoute({ prefer: "fastest" })}
        keepToWays={() =>
          changeRoute({ avoid: [...new Set([...namesIn(savedRoute().avoid), "trackless"])].join(", ") })}
      />
    </Details>
  {/if}
  {#if start}<Disclosure title="Within reach"><Reach from={start} /></Disclosure>{/if}
  <div class="row">
    {#if best && question}<Handout plan={question} {best} />{/if}<Times />
  </div>
  {#if best}
    <p class="hint">Drag the route to add a stop, or tap the map to start again.</p>
  {/if}
  {#if atlas.map.scale_assumed}<a href="#maps">Set this map’s scale</a>{/if}
</div>

<style>
  /* So that the fields below stay still while one is typed in. */
  .answer {
    min-height: 4rem;
  }
</style>
