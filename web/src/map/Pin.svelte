<!-- @component A round marker with a letter or number: a stop, a camp, the party, its pursuers. -->
<script lang="ts">
  import type { Point } from "../engine/generated/answers";
  import Marker from "./Marker.svelte";
  import { pins } from "./pins";

  interface Props {
    at: Point;
    text?: string;
    /** A `flag` stands above its point, clear of the place; a `ring` lies on it; a `sight` shows it exactly. */
    shape?: "flag" | "ring" | "sight";
    colour?: string;
    ondrop?: (at: Point) => unknown;
    ontap?: () => unknown;
  }

  let { at, text = "", shape = "flag", colour = "var(--map-route)", ondrop, ontap }: Props = $props();

  $effect(() => {
    const footprint = shape === "flag" ? { at, rise: 22, radius: 12 } : { at, rise: 0, radius: 9 };
    pins.add(footprint);
    return () => pins.delete(footprint);
  });
</script>

<Marker {at} {ondrop} {ontap}>
  <div class="pin {shape}" style:--colour={colour}><span>{text}</span></div>
</Marker>

<style>
  .pin {
    position: absolute;
    display: grid;
    place-content: center;
    box-shadow: 0 1px 3px #0006;
    font: 700 0.75rem / 1 var(--sans);
  }

  .ring {
    min-width: 1.2rem;
    height: 1.2rem;
    border: 2px solid var(--colour);
    border-radius: 1rem;
    background: var(--map-camp);
    color: var(--colour);
    font-size: 0.65rem;
    translate: -50% -50%;
  }

  .sight {
    width: 1.5rem;
    height: 1.5rem;
    border: 2px solid var(--colour);
    border-radius: 50%;
    outline: 1.5px solid var(--map-camp);
    background: radial-gradient(var(--colour) 2px, transparent 0);
    translate: -50% -50%;
  }

  .flag {
    width: 1.65rem;
    height: 1.65rem;
    border: 1.5px solid var(--map-camp);
    border-radius: 50% 50% 0;
    background: var(--colour);
    color: var(--map-camp);
    translate: -50% -2.25rem;
    rotate: 45deg;

    span {
      rotate: -45deg;
    }
  }
</style>
