<!-- @component The open map, what it needs to be told, and the ways to another. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Hexagon from "@lucide/svelte/icons/hexagon";
  import Image from "@lucide/svelte/icons/image";
  import Pencil from "@lucide/svelte/icons/pencil";
  import RouteIcon from "@lucide/svelte/icons/route";
  import { atlas } from "../../store/atlas.svelte";
  import { openFiles } from "../../store/imports";
  import { downloadOpenMap } from "../../store/items";
  import Disclosure from "../../ui/Disclosure.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import { counted, sentence } from "../../ui/format";
  import Problems from "../../ui/Problems.svelte";
  import Prose from "../../ui/Prose.svelte";
  import BlankMap from "./BlankMap.svelte";
  import CellWidth from "./CellWidth.svelte";
  import Columns from "./Columns.svelte";
  import MapList from "./MapList.svelte";
  import Meanings from "./Meanings.svelte";
  import { cellNoun } from "./words";

  const { map } = $derived(atlas);
  const used = $derived(map.palette.filter(({ uses }) => uses > 0));
  const unknown = ({ palette }: typeof map) =>
    palette.filter(({ words, uses }) => uses && !words.length).map(({ name }) => name);
  /** What was asked stays on view once it is settled, so that a slip can be put right. */
  const askedAtFirst = unknown(atlas.map);
  const wasInDoubt = atlas.map.doubts.length > 0;
  const asked = $derived(used.filter(({ name }) => [...askedAtFirst, ...unknown(map)].includes(name)));
  let blank = $state(false);
</script>

<div class="stack loose">
  <Problems problems={atlas.problems} />
  <div class="stack">
    <div>
      <h2>{map.name || "Untitled map"}</h2>
      <p class="hint">
        {map.has_cells ? counted(map.cells, ...cellNoun(map)) : counted(map.lines, "line")} and
        {counted(map.places, "named place")}
      </p>
    </div>
    {#if map.scale_assumed}
      <div class="caution stack">
        <p><b>This map gives no scale,</b> so every distance is a guess.</p>
        {#if map.grid}<CellWidth />{:else}<a href="#maps/edit">Set it from two points</a>{/if}
      </div>
    {/if}
    {#if asked.length}
      <div class="caution stack">
        <p><b>What is this terrain?</b> Wayfare does not know these names.</p>
        <Meanings swatches={asked} />
      </div>
    {/if}
    {#if map.doubts.length}
      <section class="caution stack" aria-label="To check">
        <p><b>To check,</b> as it could change a journey:</p>
        {#each map.doubts as doubt, index (index)}<p><Prose text={doubt} /></p>{/each}
        <div class="row">
          <button onclick={() => atlas.edit({ kind: "checked" })}>That is fine</button>
        </div>
      </section>
    {/if}
    {#if map.columns.length}
      <Disclosure
        title="How the columns were read"
        aside={counted(map.columns.length, "column")}
        open={wasInDoubt}
      >
        <Columns />
      </Disclosure>
    {/if}
    <div class="row">
      <a class="button primary" href="#route"><RouteIcon />Plan a route</a>
      <a class="button" href="#maps/edit"><Pencil />Edit</a>
      <button onclick={downloadOpenMap}><Download />Download</button>
    </div>
  </div>

  <section class="stack">
    <h3>Use your own map</h3>
    <div class="starts">
      <FileButton multiple onfiles={openFiles}><FolderOpen />Open a map file</FileButton>
      <FileButton accept="image/*" onfiles={openFiles}><Image />Start from a picture</FileButton>
      <button onclick={() => (blank = true)}><Hexagon />Start a blank map</button>
    </div>
    <p class="hint">
      Wayfare reads Azgaar, Worldographer, Tiled and Text Mapper maps, its own files, and hex keys, lists of
      distances or times and mileage charts in Excel, OpenDocument, CSV or Markdown. Choose or drop a map
      together with any files that it needs. Nothing leaves this device.
    </p>
  </section>

  {#if atlas.maps.length > 1}<MapList />{/if}

  <div>
    {#if used.length}
      <Disclosure title="Terrain" aside={counted(used.length, "kind")}>
        <Meanings swatches={used} />
      </Disclosure>
    {/if}
    {#if map.notes.length}
      <Disclosure title="Left out of this map" aside={counted(map.notes.length, "note")} open>
        {#each map.notes as note, index (index)}<p class="hint"><Prose text={sentence(note)} /></p>{/each}
      </Disclosure>
    {/if}
  </div>
</div>
{#if blank}<BlankMap onclose={() => (blank = false)} />{/if}

<style>
  .starts {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--s2);
    font-size: var(--small);
    text-align: center;

    > :global(*) {
      flex-direction: column;
      padding: var(--s3) var(--s2);
    }

    :global(svg.lucide) {
      color: var(--accent);
      font-size: 1.3rem;
    }
  }
</style>
