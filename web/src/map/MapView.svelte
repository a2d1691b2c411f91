<!-- @component The map with its controls. It stays mounted, so that it keeps its place from view to view. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Scan from "@lucide/svelte/icons/scan";
  import { untrack } from "svelte";
  import { theme } from "../shell/theme.svelte";
  import { atlas } from "../store/atlas.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import ClosureKey from "./ClosureKey.svelte";
  import Ground from "./Ground.svelte";
  import { lens } from "./lens.svelte";
  import ScaleBar from "./ScaleBar.svelte";
  import { sheet, showWhole } from "./sheet";

  let { hidden }: { hidden: boolean } = $props();
  let sized = $state(false);

  const colours = $derived.by(() => {
    const { paper, ink, roof, secret, camp, route } = atlas.look;
    return Object.entries({ paper, ink, roof, secret, camp, route: route.land.colour })
      .map(([name, colour]) => `--map-${name}: ${colour[theme.name]}`)
      .join(";");
  });
  /** Changes with the map or its coordinates, but not with every edit. */
  const footing = $derived(JSON.stringify([atlas.id, lens.map.picture ?? lens.map.bounds]));

  function whole() {
    const { bounds, has_cells, cell_units } = lens.map;
    showWhole(bounds, has_cells ? cell_units : (bounds.max.x - bounds.min.x) / 60);
  }

  function hold(holder: HTMLElement) {
    const container = sheet.getContainer();
    container.role = "application";
    container.ariaLabel = "Map. Arrow keys move it, plus and minus zoom, and Enter picks its centre.";
    holder.append(container);
    const watcher = new ResizeObserver(() => {
      if (holder.clientWidth === 0) return;
      sheet.invalidateSize({ animate: false });
      sized = true;
    });
    watcher.observe(holder);
    return () => watcher.disconnect();
  }

  $effect(() => {
    if (sized && footing) untrack(whole);
  });
</script>

<section aria-label="Map" style={colours} {hidden}>
  <div class="holder" {@attach hold}></div>
  {#if sized}<Ground />{/if}
  <div class="zoom" data-repeats>
    <IconButton icon={Plus} label="Zoom in" onclick={() => sheet.zoomIn(0.75)} />
    <IconButton icon={Minus} label="Zoom out" onclick={() => sheet.zoomOut(0.75)} />
    <IconButton icon={Scan} label="Show the whole map" onclick={whole} />
  </div>
  <ScaleBar />
  <ClosureKey />
</section>

<style>
  section {
    position: relative;
    grid-area: map;
    min-width: 0;
    isolation: isolate;
  }

  .holder {
    position: absolute;
    inset: 0;
    isolation: isolate;

    :global(.leaflet-container) {
      height: 100%;
      outline-offset: -2px;
      background: var(--sunken);
      font: inherit;
      cursor: crosshair;
      touch-action: none;
    }

    /* The crosshair that Enter picks. */
    :global(.leaflet-container:focus-visible::after) {
      position: absolute;
      top: 50%;
      left: 50%;
      z-index: 700;
      width: 1.25rem;
      height: 1.25rem;
      border: 2px solid var(--focus);
      border-radius: 50%;
      background: radial-gradient(var(--focus) 2px, transparent 0);
      box-shadow: 0 0 0 2px var(--raised);
      content: "";
      translate: -50% -50%;
      pointer-events: none;
    }
  }

  .zoom {
    position: absolute;
    right: var(--s2);
    bottom: var(--s2);
    display: grid;
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  /* Fingers pinch. */
  @media (pointer: coarse) and (width < 56rem) {
    .zoom > :global(:not(:last-child)) {
      display: none;
    }
  }
</style>
