<!-- @component Where to go and for how long, and what came of it. -->
<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import type { Site } from "../../engine/generated/answers";
  import type { Direction, Span } from "../../engine/generated/questions";
  import { onTap } from "../../map/gestures.svelte";
  import Pin from "../../map/Pin.svelte";
  import { fingertip } from "../../map/sheet";
  import { campaigns } from "../../store/campaigns.svelte";
  import Field from "../../ui/Field.svelte";
  import { once } from "../../ui/once";
  import Options from "../../ui/Options.svelte";
  import PlaceInput from "../../ui/PlaceInput.svelte";
  import { capitalised } from "../../ui/format";
  import Problems from "../../ui/Problems.svelte";
  import Days from "./Days.svelte";
  import { campaignOptions } from "./options.svelte";
  import Roll from "./Roll.svelte";

  const DIRECTIONS: Direction[] = [
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
  ];

  let { heading }: { heading: string | null } = $props();
  /** A new heading, until the party has taken it. */
  let course = $state.raw<{ to?: string; direction?: Direction; site?: Site }>({});

  const options = campaignOptions();
  const outcome = $derived(campaigns.outcome);
  const isAimless = $derived(!heading && !course.to && !course.direction);

  onTap(async (at) => {
    const site = await ask("pick_in_play", { at, reach: fingertip() });
    if (site) course = { to: site.text, site };
  });

  const go = once(async (span: Span | null) => {
    const isTaken = await campaigns.play({
      go: { to: course.to?.trim() || null, direction: course.direction, span },
    });
    if (isTaken) course = {};
  });
  const rest = once((span: Span) => campaigns.play({ rest: span }));
  const give = once((order: string) => campaigns.play({ do: { order } }));
</script>

{#if outcome?.wanted}
  <Roll wanted={outcome.wanted} />
{:else}
  <div class="course">
    <Field label="Head for">
      <PlaceInput
        bind:value={() => course.to ?? "", (to) => (course = { to })}
        search={(text) => ask("suggest_in_play", text)}
      />
    </Field>
    <Field label="Or go">
      <select
        bind:value={() => course.direction ?? "", (direction) => (course = direction ? { direction } : {})}
      >
        <Options words={DIRECTIONS} none="—" />
      </select>
    </Field>
  </div>
  <div class="moves">
    <button class="primary" disabled={isAimless} onclick={() => go(null)}>Next event</button>
    <button disabled={isAimless} onclick={() => go({ days: 1 })}>Next day</button>
    <button disabled={isAimless} onclick={() => go({ hours: 1 })}>One hour</button>
    <button onclick={() => rest({ hours: 1 })}>Rest an hour</button>
    <button onclick={() => rest({ days: 1 })}>Camp until morning</button>
    {#each options.answer?.orders ?? [] as [order, says] (order)}
      <button onclick={() => give(order)}>{capitalised(says)}</button>
    {/each}
  </div>
  {#if course.site}<Pin at={course.site.at} shape="sight" />{/if}
{/if}
{#if campaigns.problems.length}
  <!-- The form at fault may be far down the panel. -->
  <div {@attach (box) => void (campaigns.problems && box.scrollIntoView({ block: "nearest" }))}>
    <Problems problems={campaigns.problems} />
  </div>
{/if}
<section
  class="stack"
  aria-label="What happened"
  aria-live="polite"
  hidden={!outcome?.says && !outcome?.days.length}
>
  {#if outcome?.says}<p>{outcome.says}</p>{/if}
  <Days days={outcome?.days.toReversed() ?? []} />
</section>

<style>
  .course {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    gap: var(--s2);
  }

  .moves {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--s2);

    button {
      grid-column: span 2;
      justify-content: center;
      padding-inline: var(--s1);
    }

    button:nth-child(n + 4) {
      grid-column: span 3;
    }
  }

  section[hidden] {
    display: none;
  }
</style>
