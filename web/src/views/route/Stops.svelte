<!-- @component The stops, as fields in the panel and as flags on the map. -->
<script lang="ts">
  import ArrowUpDown from "@lucide/svelte/icons/arrow-up-down";
  import Plus from "@lucide/svelte/icons/plus";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import X from "@lucide/svelte/icons/x";
  import { tick } from "svelte";
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import BareTime from "../../journey/BareTime.svelte";
  import { onTap, siteAt } from "../../map/gestures.svelte";
  import Pin from "../../map/Pin.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import PlaceInput from "../../ui/PlaceInput.svelte";
  import { undoKeys } from "../../ui/undo-keys";
  import { changeStop, history, nextStop, step, changeRoute, savedRoute } from "./stops.svelte";

  let list = $state<HTMLElement>();
  const { stops } = $derived(savedRoute());
  const last = $derived(stops.length - 1);
  // A stop that is nowhere has no flag; the route says what is wrong with it.
  const sites = query(
    () => ({ stops, revision: atlas.revision }),
    ({ stops }) => Promise.all(stops.map(({ place }) => ask("locate", place).catch(() => undefined))),
  );

  const letter = (index: number) => (index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`);

  const undo = () => step("past");
  const redo = () => step("future");

  async function addStop() {
    const index = last;
    changeRoute({ stops: stops.toSpliced(index, 0, { place: "" }) });
    await tick();
    list?.querySelectorAll(".stop")[index]?.querySelector("input")?.focus();
  }

  onTap((at) => siteAt(at, ({ text }) => nextStop(text)));
</script>

<svelte:window onkeydown={undoKeys(undo, redo)} />

<div class="stops" bind:this={list}>
  {#each stops as stop, index (index)}
    <span aria-hidden="true">{letter(index)}</span>
    <div class={["stop", { between: index > 0 && index < last }]}>
      <PlaceInput
        label={index === 0 ? "From" : index === last ? "To" : `Stop ${index}`}
        value={stop.place}
        onchoose={(place) => changeStop(index, { place })}
      />
      {#if index > 0 && index < last}
        <input
          aria-label="Wait at stop {index}"
          placeholder="no wait"
          title="Such as 2 days, or 3 hours"
          value={stop.wait}
          onchange={({ currentTarget }) => changeStop(index, { wait: currentTarget.value })}
        />
      {/if}
    </div>
    {#if index === 0}
      <IconButton
        icon={ArrowUpDown}
        label="Go the other way"
        onclick={() => changeRoute({ stops: stops.toReversed() })}
      />
      <IconButton icon={Undo} label="Undo" data-repeats disabled={!history().past.length} onclick={undo} />
    {:else if index === last}
      <IconButton icon={Plus} label="Add a stop" onclick={addStop} />
      <IconButton icon={Redo} label="Redo" data-repeats disabled={!history().future.length} onclick={redo} />
    {:else}
      <IconButton
        icon={X}
        label="Remove stop {index}"
        onclick={() => changeRoute({ stops: stops.toSpliced(index, 1) })}
      />
      <BareTime typed={stop.wait} onchange={(wait) => changeStop(index, { wait })} />
    {/if}
  {/each}
</div>

{#each sites.answer ?? [] as site, index (index)}
  {#if site}
    <Pin
      at={site.at}
      text={letter(index)}
      ondrop={(at) => siteAt(at, ({ text }) => changeStop(index, { place: text }))}
    />
  {/if}
{/each}

<style>
  .stops {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: var(--s1) 0;
    align-items: center;
    margin-right: calc(-1 * var(--s2));
  }

  .stop {
    display: grid;
    grid-auto-columns: 5.5rem;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s1);
    margin-inline: var(--s1);
  }

  .between {
    grid-column: span 2;
  }

  span {
    width: 1.5rem;
    margin-right: var(--s1);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 0.75rem / 1.5rem var(--sans);
    text-align: center;
  }
</style>
