<script lang="ts">
  import Course from "../../../map/Course.svelte";
  import { onStroke } from "../../../map/gestures.svelte";
  import { stamp } from "../../../map/paint/stamp";
  import { terrainLook } from "../../../map/paint/style";
  import { pixelsPerUnit } from "../../../map/sheet";
  import { theme } from "../../../shell/theme.svelte";
  import { atlas } from "../../../store/atlas.svelte";
  import { label } from "../../../ui/format";
  import Brushes from "./Brushes.svelte";

  let word = $state("forest");
  let spread = $state(0);
  const stroke = onStroke((points) => atlas.edit({ kind: "paint", points, spread, word }));

  function sample(cover: string) {
    return (canvas: HTMLCanvasElement) => {
      const image = stamp(atlas.look, { cover, relief: null }, theme.name, 56).transferToImageBitmap();
      canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(image);
    };
  }
</script>

<p><b>Drag over the map to paint.</b> Move it with two fingers, the wheel or the arrow keys.</p>
<Brushes bind:spread />
<div role="radiogroup" aria-label="Terrain">
  {#each atlas.map.terrain_words.filter((word) => word !== "river") as value (value)}
    <label>
      <input type="radio" name="terrain" {value} bind:group={word} />
      <canvas
        width="68"
        height="68"
        style:background={terrainLook(atlas.look, value).colour[theme.name]}
        {@attach sample(value)}
      ></canvas>
      {label(value)}
    </label>
  {/each}
</div>
{#if stroke.points.length}
  {const width = $derived((2 * spread + 0.8) * atlas.map.cell_units * pixelsPerUnit())}
  <Course
    points={stroke.points}
    stroke={{ colour: terrainLook(atlas.look, word).colour, width, dashes: [] }}
  />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    gap: 2px;
  }

  label {
    position: relative;
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: var(--s1);
    border-radius: var(--radius);
    font-size: var(--small);
    line-height: 1.15;

    &:has(:checked) {
      background: var(--accent-wash);
      box-shadow: inset 0 0 0 1.5px var(--accent);
    }

    &:has(:focus-visible) {
      outline: 2px solid var(--focus);
    }
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  canvas {
    flex: none;
    width: 34px;
    height: 34px;
    clip-path: polygon(25% 7%, 75% 7%, 100% 50%, 75% 93%, 25% 93%, 0 50%);
  }
</style>
