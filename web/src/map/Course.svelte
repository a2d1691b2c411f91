<!-- @component A line over the map: a route, an alternative, a line being traced. -->
<script lang="ts">
  import L from "leaflet";
  import type { Point, Stroke } from "../engine/generated/answers";
  import { theme } from "../shell/theme.svelte";
  import { atlas } from "../store/atlas.svelte";
  import { sheet, toLatLng, toPoint } from "./sheet";

  interface Props {
    points: readonly Point[];
    /** Such as `atlas.look.route.alternative`. */
    stroke: Stroke;
    /** Lays it under the other lines. */
    beneath?: boolean;
    /** Lets the line be pulled to a point. */
    onpull?: (to: Point) => unknown;
    ontap?: () => unknown;
  }

  let { points, stroke, beneath = false, onpull, ontap }: Props = $props();

  $effect(() => {
    const course = points.map(toLatLng);
    const casing = { color: atlas.look.paper[theme.name], weight: stroke.width + 3, opacity: 0.8 };
    const line = { color: stroke.colour[theme.name], weight: stroke.width, dashArray: stroke.dashes };
    const layers = [casing, line].map((style) => L.polyline(course, { ...style, interactive: false }));
    if (onpull ?? ontap) layers.push(grip(course));
    const group = L.layerGroup(layers).addTo(sheet);
    if (beneath) for (const layer of layers.toReversed()) layer.bringToBack();
    return () => group.remove();
  });

  /** A wide, unseen twin of the line, which is easy to catch. */
  function grip(course: L.LatLng[]) {
    const twin = L.polyline(course, { weight: 14, opacity: 0, bubblingMouseEvents: !ontap });
    twin.on("click", () => ontap?.());
    return twin.on("add", () => twin.getElement()?.addEventListener("pointerdown", pull as EventListener));
  }

  function pull(down: PointerEvent) {
    if (!onpull || down.button !== 0) return;
    const from = sheet.mouseEventToLatLng(down);
    const knot = L.circleMarker(from, { color: stroke.colour[theme.name], radius: 7, interactive: false });
    const pulling = new AbortController();
    const until = { signal: pulling.signal };
    const finish = (up: PointerEvent) => {
      const pulled = up.type === "pointerup" && sheet.hasLayer(knot);
      pulling.abort();
      knot.remove();
      sheet.dragging.enable();
      if (!pulled) return;
      // Letting go makes a click, which must not count as a tap on the map.
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        once: true,
        signal: AbortSignal.timeout(100),
      });
      onpull(toPoint(knot.getLatLng()));
    };
    const follow = (move: PointerEvent) => {
      if (Math.hypot(move.x - down.x, move.y - down.y) < 8) return;
      knot.setLatLng(sheet.mouseEventToLatLng(move)).addTo(sheet);
    };
    sheet.dragging.disable();
    addEventListener("pointermove", follow, until);
    addEventListener("pointerup", finish, until);
    addEventListener("pointercancel", finish, until);
  }
</script>
