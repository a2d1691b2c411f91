<script lang="ts">
  import { onDestroy } from "svelte";
  import { ask } from "../../../engine/client.svelte";
  import type { LineEntry, Point, Tap } from "../../../engine/generated/questions";
  import Course from "../../../map/Course.svelte";
  import { onTap } from "../../../map/gestures.svelte";
  import Pin from "../../../map/Pin.svelte";
  import { fingertip } from "../../../map/sheet";
  import { atlas } from "../../../store/atlas.svelte";
  import { lineNoun } from "../words";
  import LineFields from "./LineFields.svelte";

  const { id } = atlas;
  let line = $state<LineEntry>({ kind: "road" });
  let taps = $state.raw<Tap[]>([]);
  const last = $derived(taps.at(-1));
  const noun = $derived(lineNoun(line.kind));

  export function isTracing(): boolean {
    return taps.length > 0;
  }

  /** Takes back the last tap, if a line is being traced. */
  export function takeBack(): boolean {
    const was = isTracing();
    taps = taps.slice(0, -1);
    return was;
  }

  function finish() {
    const isCrossing = ["bridge", "ford", "ferry"].includes(line.kind);
    const { kind, terrain, deep } = line;
    const overLand = ["road", "trail", "trackless"].includes(kind);
    const entry = { ...line, terrain: overLand ? terrain : null, deep: kind === "river" && !!deep };
    if (taps.length > (isCrossing ? 0 : 1)) void atlas.edit({ kind: "add-line", taps, line: entry }, id);
    taps = [];
  }

  async function trace(at: Point) {
    const tap = { at, reach: fingertip() };
    if (last && Math.hypot(at.x - last.at.x, at.y - last.at.y) < tap.reach / 2) return finish();
    const [found] = await ask("select", tap);
    taps = [...taps, found?.kind === "place" ? { ...tap, at: found.at } : tap];
    if (found?.kind === "place" && taps.length > 1 && line.kind !== "river") finish();
  }

  // A double click ends the line.
  onTap(trace, { repeats: true });
  onDestroy(finish);
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && (taps = [])} />

<p role="status">
  {#if line.kind === "river"}
    <b>Tap along the river, from its source down.</b> Tap the last point again to end it.
  {:else if last}
    <b>Tap each bend.</b> The {noun} ends at a place, or when you tap the last point again.
  {:else}
    <b>Tap where a {noun} starts,</b> then along it. Lines join where they meet or cross.
  {/if}
</p>
{#if last}
  <Course points={taps.map(({ at }) => at)} stroke={atlas.look.route.land} />
  <Pin at={last.at} shape="sight" />
  <div><button class="primary" onclick={finish}>End the {noun} here</button></div>
{/if}
<LineFields bind:line isNew />
