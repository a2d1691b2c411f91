<!-- @component The house rules in use: their text, their mistakes and what they change. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import { leadOf } from "../../report/lead";
  import Report from "../../report/Report.svelte";
  import { travel, chosenFile, keep, library, newName, settings } from "../../store/settings.svelte";
  import { download } from "../../ui/download";
  import FileEditor from "../../ui/FileEditor.svelte";
  import Mistake from "../../ui/Mistake.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Split from "../../ui/Split.svelte";

  let editor = $state<{ goToLine: (line: number) => void }>();

  const file = $derived(chosenFile("rules"));
  const changes = query(
    () => file && travel().rules,
    (rules) => ask("house_rules", rules),
  );

  const starter = query(
    () => (file ? undefined : travel().rules),
    (game) => ask("starter_rules", game),
  );

  async function start() {
    if (starter.answer) await keep("rules", { name: newName("rules", "house"), text: starter.answer });
  }
</script>

{#if file}
  <Split wide gist={leadOf(changes.answer)} problems={changes.problems}>
    <FileEditor bind:this={editor} {file} problems={changes.problems} onedit={(text) => (file.text = text)} />
    <div>
      <button onclick={() => download(file.name, file.text)}><Download />Download {file.name}</button>
    </div>
    {#snippet answer()}
      {#if changes.answer}<Report blocks={changes.answer.blocks} label="What they change" />{/if}
      {#each changes.problems as problem, index (index)}
        {const { spot } = $derived(problem)}
        <div class="card stack tight">
          {#if spot?.file === file.name}
            <div><button onclick={() => editor?.goToLine(spot.line)}>Line {spot.line}</button></div>
          {:else if spot}
            <p class="hint">{spot.file}, line {spot.line}</p>
          {/if}
          <Mistake {problem} />
        </div>
      {/each}
    {/snippet}
  </Split>
{:else}
  <div class="card stack start">
    <h2>Make the game your own</h2>
    <p>
      House rules hold only what differs from the game: a number in a table, a ruling, a new mount or terrain.
      You start from examples that work as soon as you take the <b>#</b> off them.
    </p>
    <Problems problems={starter.problems} />
    <div class="row">
      <button class="primary" disabled={starter.busy || !starter.answer} onclick={start}>
        Start house rules
      </button>
      {#each library.value.rules as { name } (name)}
        <button onclick={() => (settings.value.rules = name)}>Use {name}</button>
      {/each}
    </div>
  </div>
{/if}

<style>
  .start {
    max-width: 34rem;
    margin: var(--s4) auto;
    padding: var(--s5);
  }
</style>
