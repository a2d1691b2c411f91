<!-- @component The tools that change a map, in the order that a picture needs them. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import Flag from "@lucide/svelte/icons/flag";
  import Hexagon from "@lucide/svelte/icons/hexagon";
  import MapPin from "@lucide/svelte/icons/map-pin";
  import MousePointer from "@lucide/svelte/icons/mouse-pointer-2";
  import Paintbrush from "@lucide/svelte/icons/paintbrush";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Ruler from "@lucide/svelte/icons/ruler";
  import Spline from "@lucide/svelte/icons/spline";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { useLens } from "../../map/lens.svelte";
  import { address } from "../../shell/address.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Segmented from "../../ui/Segmented.svelte";
  import { undoKeys } from "../../ui/undo-keys";
  import HexTool from "./tools/HexTool.svelte";
  import LandTool from "./tools/LandTool.svelte";
  import LineTool from "./tools/LineTool.svelte";
  import PaintTool from "./tools/PaintTool.svelte";
  import PlaceTool from "./tools/PlaceTool.svelte";
  import ScaleTool from "./tools/ScaleTool.svelte";
  import SelectTool from "./tools/SelectTool.svelte";

  const { map, history } = $derived(atlas);
  const tools = $derived(
    [
      { value: "scale", label: "Scale", icon: Ruler, fits: "mi" in map.unit_lengths },
      { value: "places", label: "Places", icon: MapPin, fits: true },
      { value: "lines", label: "Roads", icon: Spline, fits: true },
      { value: "hexes", label: "Hexes", icon: Hexagon, fits: map.picture !== null },
      { value: "paint", label: "Paint", icon: Paintbrush, fits: map.has_cells },
      { value: "lands", label: "Lands", icon: Flag, fits: map.has_cells },
      { value: "select", label: "Change", icon: MousePointer, fits: true },
    ].filter(({ fits }) => fits),
  );
  let chosen = $state(atlas.map.scale_assumed ? "scale" : atlas.map.has_cells ? "select" : "places");
  const tool = $derived(tools.some(({ value }) => value === chosen) ? chosen : "places");
  let tracing = $state<LineTool>();
  let lands = $state<LandTool>();

  useLens(() => ({
    cellsOverPicture: tool === "paint" || tool === "hexes" || tool === "select",
    region: lands?.painted(),
  }));

  function undo() {
    if (!tracing?.takeBack()) void atlas.step("past");
  }

  function redo() {
    void atlas.step("future");
  }
</script>

<svelte:window onkeydown={undoKeys(undo, redo)} />

<div class="stack">
  <header>
    <IconButton icon={ArrowLeft} label="Back to your maps" onclick={() => address.go("maps")} />
    <input
      aria-label="Name of the map"
      value={map.name}
      onchange={({ currentTarget }) => atlas.edit({ kind: "rename", name: currentTarget.value })}
    />
    <IconButton
      icon={Undo}
      label="Undo"
      data-repeats
      disabled={!history.past.length && !tracing?.isTracing()}
      onclick={undo}
    />
    <IconButton icon={Redo} label="Redo" data-repeats disabled={!history.future.length} onclick={redo} />
  </header>
  <Segmented label="Tool" options={tools} bind:value={() => tool, (value) => (chosen = value)} />
  <Problems problems={atlas.problems} />

  {#if tool === "scale"}
    <ScaleTool ondone={() => (chosen = "places")} onhexes={() => (chosen = "hexes")} />
  {:else if tool === "places"}
    <PlaceTool />
  {:else if tool === "lines"}
    <LineTool bind:this={tracing} />
  {:else if tool === "hexes"}
    <HexTool ondone={() => (chosen = "paint")} />
  {:else if tool === "paint"}
    <PaintTool />
  {:else if tool === "lands"}
    <LandTool bind:this={lands} />
  {:else}
    <SelectTool />
  {/if}

  {#if map.places > 1}
    <footer>
      {#if !map.has_cells && map.lines === 0 && tool !== "lines"}
        <button onclick={() => (chosen = "lines")}>Next: trace the roads<ArrowRight /></button>
      {:else}
        <a class="button" href="#route">Plan a route<ArrowRight /></a>
      {/if}
    </footer>
  {/if}
</div>

<style>
  header {
    display: flex;
    align-items: center;
    margin-inline: calc(-1 * var(--s2));
  }

  input {
    flex: 1;
    padding-inline: var(--s1);
    border-color: transparent;
    background: none;
    font: 600 var(--large) var(--serif);

    &:hover {
      border-color: var(--line);
    }
  }

  footer {
    padding-top: var(--s3);
    border-top: 1px solid var(--line);
    text-align: right;
  }
</style>
