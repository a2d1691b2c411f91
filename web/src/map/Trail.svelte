<!-- @component A way across the map, by land, water and air, with each night's camp. -->
<script lang="ts">
  import type { Point, Trail } from "../engine/generated/answers";
  import { atlas } from "../store/atlas.svelte";
  import Course from "./Course.svelte";
  import Pin from "./Pin.svelte";
  import { zoom } from "./zoom.svelte";

  interface Props {
    trail: Trail;
    /** Draws it faintly and without camps. */
    alternative?: boolean;
    /** Lets it be pulled to a point, from the part that follows one of its stops. */
    onpull?: (afterStop: number, to: Point) => unknown;
    ontap?: () => unknown;
  }

  /** The least distance between camps that are shown, in pixels. */
  const CAMP_GAP = 34;

  let { trail, alternative = false, onpull, ontap }: Props = $props();

  const camps = $derived.by(() => {
    let last: Point | undefined;
    return trail.camps.filter(({ at }) => {
      const isClear = !last || Math.hypot(at.x - last.x, at.y - last.y) * zoom.scale >= CAMP_GAP;
      if (isClear) last = at;
      return isClear;
    });
  });
</script>

{#each trail.stretches as { points, by, after_stop }, index (index)}
  <Course
    {points}
    stroke={atlas.look.route[alternative ? "alternative" : by]}
    beneath={alternative}
    {ontap}
    onpull={onpull && ((to) => onpull(after_stop, to))}
  />
{/each}
{#if !alternative}
  {#each camps as { day, at } (day)}<Pin {at} text={String(day)} shape="ring" />{/each}
{/if}
