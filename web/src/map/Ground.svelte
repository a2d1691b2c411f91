<!-- @component The map itself: a picture of what is on the screen and a margin, painted anew as the map moves. -->
<script lang="ts">
  import L from "leaflet";
  import { paint } from "../engine/client.svelte";
  import type { Rect } from "../engine/generated/answers";
  import { query } from "../engine/query.svelte";
  import { theme } from "../shell/theme.svelte";
  import { atlas } from "../store/atlas.svelte";
  import Problems from "../ui/Problems.svelte";
  import { lens } from "./lens.svelte";
  import Names from "./Names.svelte";
  import { pixelsPerUnit, sheet, toBounds, toPoint } from "./sheet";

  /** Painted beyond each edge, as a share of the screen, so that panning seldom shows a gap. */
  const MARGIN = 0.25;

  const canvas = document.createElement("canvas");
  // This overlay moves and scales any element that it is given.
  const overlay = L.svgOverlay(canvas as unknown as SVGElement, sheet.getBounds(), { pane: "ground" });
  let frame = $state.raw<{ rect: Rect; scale: number }>();

  function reframe() {
    const [pixels, scale] = [sheet.getPixelBounds(), pixelsPerUnit()];
    const margin = pixels.getSize().multiplyBy(MARGIN).round();
    if (margin.x === 0 || margin.y === 0) return;
    const corner = (pixel: L.Point) => toPoint(sheet.unproject(pixel.round()));
    const [min, max] = [pixels.getTopLeft().subtract(margin), pixels.getBottomRight().add(margin)];
    frame = { rect: { min: corner(min), max: corner(max) }, scale };
  }

  function reframeNearEdge() {
    if (!frame || !toBounds(frame.rect).contains(sheet.getBounds().pad(MARGIN / 3))) reframe();
  }

  $effect(() => {
    const handlers = { move: reframeNearEdge, zoomend: reframe, resize: reframe, viewreset: reframe };
    sheet.on(handlers).addLayer(overlay);
    reframe();
    return () => sheet.off(handlers).removeLayer(overlay);
  });

  const painted = query(
    () =>
      frame && {
        view: {
          ...frame,
          players: lens.players,
          bands: lens.bands !== undefined,
          campaign: !!lens.campaign,
          region: lens.region,
        },
        options: {
          map: lens.map,
          theme: theme.name,
          density: Math.min(2, devicePixelRatio),
          cellsOverPicture: lens.cellsOverPicture,
        },
        revisions: [atlas.revision, lens.bands],
      },
    async ({ view, options }) => {
      const { image, marks } = await paint(view, options);
      [canvas.width, canvas.height] = [image.width, image.height];
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(image);
      overlay.setBounds(toBounds(view.rect));
      return { marks, scale: view.scale };
    },
  );
  const shown = $derived(painted.answer);

  $effect(() => {
    canvas.hidden = !shown;
  });
</script>

<div class="failure"><Problems problems={painted.problems} /></div>
{#if shown}<Names marks={shown.marks} scale={shown.scale} />{/if}

<style>
  .failure {
    position: absolute;
    inset: var(--s3) var(--s3) auto;
  }
</style>
