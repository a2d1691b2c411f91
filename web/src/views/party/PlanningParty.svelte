<!-- @component The party that routes, trips and checks are worked out for, and that new campaigns start with. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onDestroy, type Snippet } from "svelte";
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import GameSelect from "../../journey/GameSelect.svelte";
  import PartyFields from "../../journey/PartyFields.svelte";
  import { travel, chosenFile } from "../../store/settings.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import { download } from "../../ui/download";
  import FileEditor from "../../ui/FileEditor.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Split from "../../ui/Split.svelte";
  import Members from "./Members.svelte";
  import { partyEditor as editor } from "./party-editor.svelte";
  import Slowest from "./Slowest.svelte";
  import Supplies from "./Supplies.svelte";

  /** `children` head the page. */
  let { children }: { children: Snippet } = $props();
  const { change } = editor;

  const file = $derived(chosenFile("party"));
  const options = query(
    () => travel().rules,
    (rules) => ask("party_options", rules),
  );
  const form = query(travel, (travel) => ask("party_form", travel));
  const summary = query(travel, (travel) => ask("party_summary", travel));

  onDestroy(() => (editor.problems = []));
</script>

<Split>
  {@render children()}
  <GameSelect />
  <div class="fields"><PartyFields /></div>
  <Problems problems={summary.problems} />
  {#if summary.answer}<Slowest summary={summary.answer} />{/if}

  {#snippet answer()}
    {#if form.answer && options.answer}
      {const [party, known] = $derived([form.answer, options.answer])}
      <Members {party} {known} {change} summary={summary.answer} problems={editor.problems}>
        <IconButton
          icon={Undo}
          label="Undo"
          data-repeats
          disabled={!editor.canUndo}
          onclick={() => editor.undo()}
        />
        {#if file}
          <IconButton
            icon={Download}
            label="Download {file.name}"
            onclick={() => download(file.name, file.text)}
          />
        {/if}
      </Members>
      <Supplies {party} {known} {change} />
    {/if}
    {#if file}
      <Disclosure title="The file" aside={file.name}>
        <FileEditor {file} problems={summary.problems} onedit={(text) => (file.text = text)} />
      </Disclosure>
    {/if}
  {/snippet}
</Split>
