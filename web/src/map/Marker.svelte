<!-- @component Holds any markup at a point of the map. Its origin is the point. -->
<script lang="ts">
  import L from "leaflet";
  import { untrack, type Snippet } from "svelte";
  import type { Point } from "../engine/generated/answers";
  import { sheet, toLatLng, toPoint } from "./sheet";

  interface Props {
    at: Point;
    /** Names lie beneath the other markers. */
    beneath?: boolean;
    /** Makes it draggable. */
    ondrop?: (at: Point) => unknown;
    ontap?: () => unknown;
    children: Snippet;
  }

  let { at, beneath = false, ondrop, ontap, children }: Props = $props();
  let marker = $state.raw<L.Marker>();

  function place(html: HTMLElement) {
    const made = untrack(() =>
      L.marker(toLatLng(at), {
        icon: L.divIcon({ html, className: "", iconSize: [0, 0] }),
        pane: beneath ? "names" : "markerPane",
        zIndexOffset: ondrop ? 10_000 : 0,
        interactive: !!(ondrop ?? ontap),
        draggable: !!ondrop,
        keyboard: false,
        autoPan: true,
      }),
    );
    made.addTo(sheet).on("dragend", () => {
      const dropped = toPoint(made.getLatLng());
      // Back to where it stood: it moves for good only if its owner moves it.
      made.setLatLng(toLatLng(at));
      ondrop?.(dropped);
    });
    made.on("click", () => ontap?.());
    marker = made;
    return () => made.remove();
  }

  $effect(() => void marker?.setLatLng(toLatLng(at)));
</script>

<div hidden><div {@attach place}>{@render children()}</div></div>
