<!-- @component How long it takes from each place to each other. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Grid from "@lucide/svelte/icons/grid-3x3";
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import Report from "../../report/Report.svelte";
  import { style } from "../../report/style";
  import { atlas } from "../../store/atlas.svelte";
  import { travel } from "../../store/settings.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { download } from "../../ui/download";
  import Field from "../../ui/Field.svelte";
  import { namesIn } from "../../ui/format";
  import Problems from "../../ui/Problems.svelte";
  import { ways } from "./stops.svelte";

  let open = $state(false);
  let typed = $state("");

  const times = query(
    () =>
      !open
        ? undefined
        : {
            travel: travel(),
            table: { places: namesIn(typed), ways: ways() },
            style: style(),
            revision: atlas.revision,
          },
    (question) => ask("times", question),
  );
</script>

<button onclick={() => (open = true)}><Grid />Table of times</button>
{#if open}<Dialog title="Table of times" onclose={() => (open = false)}>
    <Field label="Places, with commas between" hint="Or all of a kind: capitals, cities, towns or ports.">
      <input
        value={typed}
        placeholder="the map’s chief places"
        onchange={({ currentTarget }) => (typed = currentTarget.value)}
      />
    </Field>
    <Problems problems={times.problems} />
    {#if times.answer}
      {const { page, csv } = $derived(times.answer)}
      <Report
        blocks={page.blocks.map((block) => (block.kind === "lead" ? { ...block, kind: "paragraph" } : block))}
        label="Times"
      />
      <div><button onclick={() => download("times.csv", csv)}><Download />Download as CSV</button></div>
    {/if}
  </Dialog>{/if}
