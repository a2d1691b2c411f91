/** What a view can hear from the map. Call these while a component is set up; they end with it. */
import type L from "leaflet";
import { ask } from "../engine/client.svelte";
import type { Point, Site } from "../engine/generated/answers";
import { isSecondTap } from "../ui/once";
import { fingertip, sheet, toPoint } from "./sheet";

/**
 * A click, a tap, or Enter while the map has the keyboard, which means the crosshair at its centre. A double click
 * counts once, unless `repeats`.
 */
export function onTap(listener: (at: Point) => unknown, { repeats = false } = {}): void {
  let last: MouseEvent | undefined;
  $effect(() => {
    const handlers: L.LeafletEventHandlerFnMap = {
      click: ({ latlng, originalEvent: click }) => {
        const isRepeat = click.detail > 1 || isSecondTap(click, last);
        last = click;
        if (repeats || !isRepeat) listener(toPoint(latlng));
      },
      keydown: ({ originalEvent: { key } }) => key === "Enter" && listener(toPoint(sheet.getCenter())),
    };
    sheet.on(handlers);
    return () => sheet.off(handlers);
  });
}

/** One finger or the mouse draws, in place of panning. Two fingers and the arrow keys still move the map. */
export function onStroke(listener: (points: Point[]) => unknown): { readonly points: Point[] } {
  let points = $state.raw<Point[]>([]);
  const under = (event: PointerEvent) => toPoint(sheet.mouseEventToLatLng(event));

  $effect(() => {
    const drawing = new AbortController();
    const listen = (type: `pointer${"down" | "move" | "up" | "cancel"}`, on: (event: PointerEvent) => void) =>
      sheet.getContainer().addEventListener(type, on, { signal: drawing.signal });
    listen("pointerdown", (event) => {
      points = event.isPrimary && event.button === 0 ? [under(event)] : [];
      if (points.length) sheet.getContainer().setPointerCapture(event.pointerId);
    });
    listen("pointermove", (event) => points.length && (points = [...points, under(event)]));
    listen("pointercancel", () => (points = []));
    listen("pointerup", () => {
      if (points.length) listener(points);
      points = [];
    });
    const dab = ({ originalEvent: { key } }: L.LeafletKeyboardEvent) =>
      key === "Enter" && listener([toPoint(sheet.getCenter())]);
    sheet.on("keydown", dab).dragging.disable();
    return () => {
      drawing.abort();
      sheet.off("keydown", dab).dragging.enable();
    };
  });

  return {
    get points() {
      return points;
    },
  };
}

/** Hands `use` the place or cell that a tap at this point means, if it is on the map. */
export async function siteAt(at: Point, use: (site: Site) => unknown): Promise<void> {
  const site = await ask("pick", { at, reach: fingertip() });
  if (site) use(site);
}
