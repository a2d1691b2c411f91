<!-- @component Who is travelling, what they ride and carry, and who is slowest. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import GameSelect from "../../journey/GameSelect.svelte";
  import PartyFields from "../../journey/PartyFields.svelte";
  import { brief, chosenFile } from "../../store/settings.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import { download } from "../../ui/download";
  import Field from "../../ui/Field.svelte";
  import FileEditor from "../../ui/FileEditor.svelte";
  import { counted } from "../../ui/format";
  import IconButton from "../../ui/IconButton.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Split from "../../ui/Split.svelte";
  import { Editing } from "./editing.svelte";
  import Kinds from "./Kinds.svelte";
  import Member from "./Member.svelte";
  import Slowest from "./Slowest.svelte";
  import Supplies from "./Supplies.svelte";

  const editing = new Editing();
  const { change } = editing;
  /** The member whose fields are shown. */
  let open = $state<number>();

  const file = $derived(chosenFile("party"));
  const options = query(
    () => brief().rules,
    (rules) => ask("party_options", rules),
  );
  const form = query(brief, (brief) => ask("party_form", brief));
  const muster = query(brief, (brief) => ask("muster", brief));

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    open = form.answer?.members.length;
    void change({ edit: "add-member", kind: select.value });
    select.value = "";
  }

  function remove(index: number) {
    open = undefined;
    void change({ edit: "remove-member", index });
  }
</script>

<Split>
  <GameSelect />
  <div class="fields"><PartyFields /></div>
  <Problems problems={muster.problems} />
  {#if muster.answer}<Slowest muster={muster.answer} />{/if}

  {#snippet answer()}
    {#if form.answer && options.answer}
      {const [party, known] = $derived([form.answer, options.answer])}
      <div class="title">
        <Field label="Name of the party">
          <input
            value={party.name}
            placeholder="The party"
            onchange={({ currentTarget }) => change({ edit: "name", text: currentTarget.value })}
          />
        </Field>
        <IconButton
          icon={Undo}
          label="Undo"
          data-repeats
          disabled={!editing.canUndo}
          onclick={() => editing.undo()}
        />
        {#if file}
          <IconButton
            icon={Download}
            label="Download {file.name}"
            onclick={() => download(file.name, file.text)}
          />
        {/if}
      </div>
      <Problems problems={editing.problems} />
      <ul class="plain stack tight" aria-label={counted(party.members.length, "member")}>
        {#each party.members as member, index (index)}
          <Member
            {member}
            {index}
            {party}
            {known}
            {change}
            muster={muster.answer}
            onremove={() => remove(index)}
            bind:open={() => open === index, (now) => (open = now ? index : undefined)}
          />
        {/each}
      </ul>
      <div>
        <select aria-label="Add a member" onchange={add}>
          <option value="">Add a member…</option>
          <Kinds kinds={known.kinds} />
        </select>
      </div>
      <Supplies {party} {known} {change} />
    {/if}
    {#if file}
      <Disclosure title="The file" aside={file.name}>
        <FileEditor {file} problems={muster.problems} onedit={(text) => (file.text = text)} />
      </Disclosure>
    {/if}
  {/snippet}
</Split>

<style>
  .title {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
  }
</style>
