<!-- @component Changes, closes or removes whatever lies under a tap. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { ask } from "../../../engine/client.svelte";
  import type { Selection } from "../../../engine/generated/answers";
  import type { MapEdit, Tap } from "../../../engine/generated/questions";
  import { query } from "../../../engine/query.svelte";
  import Course from "../../../map/Course.svelte";
  import { onTap } from "../../../map/gestures.svelte";
  import Pin from "../../../map/Pin.svelte";
  import { fingertip } from "../../../map/sheet";
  import { atlas } from "../../../store/atlas.svelte";
  import Field from "../../../ui/Field.svelte";
  import { capitalised, label } from "../../../ui/format";
  import Segmented from "../../../ui/Segmented.svelte";
  import TerrainSelect from "../TerrainSelect.svelte";
  import { cellNoun, lineNoun } from "../words";
  import ClosureFields from "./ClosureFields.svelte";
  import LineFields from "./LineFields.svelte";
  import PlaceFields from "./PlaceFields.svelte";

  let tap = $state.raw<Tap>();
  /** All that is under the tap. The fields write into it. */
  let found = $state<Selection[]>([]);
  let wanted = $state("");

  const chosen = $derived(found.find((each) => keyOf(each) === wanted) ?? found[0]);

  onTap((at) => ([tap, wanted] = [{ at, reach: fingertip() }, ""]));
  query(
    () => ({ tap, revision: atlas.revision }),
    async ({ tap }) => (found = tap ? await ask("select", tap) : []),
  );

  function keyOf(selection: Selection): string {
    return `${selection.kind} ${selection.kind === "cell" ? selection.cell : selection.index}`;
  }

  function nameOf(selection: Selection): string {
    if (selection.kind === "cell") return `${capitalised(cellNoun(atlas.map)[0])} ${selection.label}`;
    if (selection.kind === "place") return selection.place.name || "Place";
    return selection.line.name || capitalised(lineNoun(selection.line.kind));
  }

  function save() {
    const now = $state.snapshot(chosen);
    if (now?.kind === "place") void atlas.edit({ kind: "change-place", index: now.index, place: now.place });
    if (now?.kind === "line") void atlas.edit({ kind: "change-line", index: now.index, line: now.line });
  }

  function remove(edit: MapEdit) {
    tap = undefined;
    void atlas.edit(edit);
  }
</script>

{#if chosen && found.length > 1}
  <Segmented
    label="What to change"
    options={found.map((each) => ({ value: keyOf(each), label: nameOf(each) }))}
    bind:value={() => (chosen ? keyOf(chosen) : ""), (key) => (wanted = key)}
  />
{/if}
{#if chosen?.kind === "place"}
  {const { index } = $derived(chosen)}
  <Pin at={chosen.at} shape="sight" />
  <div onchange={save}><PlaceFields bind:place={chosen.place} /></div>
  <div>
    <button onclick={() => remove({ kind: "change-place", index })}><Trash />Remove the place</button>
  </div>
{:else if chosen?.kind === "line"}
  {const { index, line, course, closed, stretch } = $derived(chosen)}
  {const noun = $derived(lineNoun(line.kind))}
  <Course points={course} stroke={atlas.look.route.alternative} />
  {#if course.length === 1 && course[0]}<Pin at={course[0]} shape="sight" />{/if}
  <div onchange={save}><LineFields bind:line={chosen.line} /></div>
  {#if stretch && tap}
    <Course points={stretch.course} stroke={atlas.look.route.land} />
    <ClosureFields
      label="Close it from {stretch.names[0]} to {stretch.names[1]}"
      what={{ kind: "stretch", index, at: tap.at }}
      closed={stretch.closed}
      identity={stretch.course}
    />
  {/if}
  <ClosureFields
    label="Close the {stretch ? 'whole ' : ''}{noun}"
    what={{ kind: "line", index }}
    {closed}
    identity={[line.kind, course[0], course.at(-1)]}
  />
  <div>
    <button onclick={() => remove({ kind: "change-line", index })}><Trash />Remove the {noun}</button>
  </div>
{:else if chosen?.kind === "cell"}
  <Pin at={chosen.at} shape="sight" />
  <p><b>{chosen.label}</b>: {label(chosen.terrain.name)}</p>
  <ClosureFields
    label="Close it: nobody may enter"
    what={{ kind: "cell", cell: chosen.cell }}
    closed={chosen.closed}
    identity={chosen.label}
  />
{:else}
  <p role="status">
    <b>Tap a place or a line</b> to change, close or remove it{atlas.map.has_cells
      ? ", or the ground to close it"
      : ""}.
  </p>
  {#if !atlas.map.has_cells}
    <Field label="Terrain wherever a line names none">
      <TerrainSelect
        value={atlas.map.ground ?? "grassland"}
        onchange={({ currentTarget }) => atlas.edit({ kind: "ground", word: currentTarget.value })}
      />
    </Field>
  {/if}
{/if}
