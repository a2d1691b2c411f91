<!-- @component The places and regions in view, as many as there is room for. -->
<script lang="ts">
  import type { Mark } from "../engine/generated/answers";
  import { theme } from "../shell/theme.svelte";
  import { atlas } from "../store/atlas.svelte";
  import { lens } from "./lens.svelte";
  import { letter } from "./lettering";
  import Marker from "./Marker.svelte";
  import { pins } from "./pins";

  let { marks, scale }: { marks: Mark[]; scale: number } = $props();

  const radius = $derived(
    lens.map.has_cells ? Math.min(19, Math.max(7.5, lens.map.cell_units * scale * 0.42)) : 12,
  );
</script>

{#each letter(marks, [...pins], scale, radius) as { mark, offset, fontSize } (mark.id)}
  {const symbol = $derived(mark.symbol ? atlas.look.symbols[mark.symbol] : undefined)}
  <Marker at={mark.at} beneath>
    <div class={["mark", { secret: mark.secret }]} style:--radius="{radius}px" aria-hidden="true">
      {#if symbol}
        <svg viewBox="-10 -10 20 20">
          <path class="halo" d="{symbol.body}{symbol.shade}{symbol.lines}" />
          <path class="body" d={symbol.body} />
          <path class="roof" d={symbol.shade} />
          <path d={symbol.lines} />
        </svg>
      {/if}
      {#if offset}
        <span
          class={{ region: !mark.symbol }}
          style:color={mark.region && !mark.secret
            ? atlas.look.borders[mark.region]?.line.colour[theme.name]
            : null}
          style:font-size="{fontSize}px"
          style:left="{offset.x}px"
          style:top="{offset.y}px"
        >
          {mark.name}
        </span>
      {/if}
    </div>
  </Marker>
{/each}

<style>
  .mark {
    color: var(--map-ink);
  }

  .secret {
    color: var(--map-secret);
  }

  svg {
    position: absolute;
    width: calc(2 * var(--radius));
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.9;
    translate: -50% -50%;
  }

  .halo {
    stroke: var(--map-paper);
    stroke-width: 3;
    opacity: 0.7;
  }

  .body {
    fill: var(--map-paper);
  }

  .roof {
    fill: var(--map-roof);
  }

  span {
    position: absolute;
    font: 600 1em / 1 var(--serif);
    white-space: nowrap;
    translate: -50% -50%;
    paint-order: stroke;
    -webkit-text-stroke: 3px color-mix(in srgb, var(--map-paper) 85%, transparent);
  }

  .region {
    font-style: italic;
    font-weight: 500;
    letter-spacing: 0.12em;
  }
</style>
