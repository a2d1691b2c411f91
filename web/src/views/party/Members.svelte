<!-- @component A party's name and members, each of whom opens to their fields. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { PartySummary, PartyForm, PartyOptions, Problem } from "../../engine/generated/answers";
  import type { PartyEdit } from "../../engine/generated/questions";
  import Field from "../../ui/Field.svelte";
  import { counted } from "../../ui/format";
  import Problems from "../../ui/Problems.svelte";
  import Kinds from "./Kinds.svelte";
  import Member from "./Member.svelte";

  interface Props {
    party: PartyForm;
    known: PartyOptions;
    summary?: PartySummary;
    /** Why the last change was not made. */
    problems: readonly Problem[];
    change: (edit: PartyEdit) => unknown;
    /** Buttons to stand beside the name. */
    children: Snippet;
  }

  let { party, known, summary, problems, change, children }: Props = $props();
  /** The member whose fields are shown. */
  let open = $state<number>();

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    open = party.members.length;
    change({ edit: "add-member", kind: select.value });
    select.value = "";
  }

  function remove(index: number) {
    open = undefined;
    change({ edit: "remove-member", index });
  }
</script>

<div class="title">
  <Field label="Name of the party">
    <input
      value={party.name}
      placeholder="The party"
      onchange={({ currentTarget }) => change({ edit: "name", text: currentTarget.value })}
    />
  </Field>
  {@render children()}
</div>
{#if problems.length}
  <!-- The field at fault may be far down the list. -->
  <div {@attach (box) => void (problems && box.scrollIntoView({ block: "nearest" }))}>
    <Problems {problems} />
  </div>
{/if}
<ul class="plain stack tight" aria-label={counted(party.members.length, "member")}>
  {#each party.members as member, index (index)}
    <Member
      {member}
      {index}
      {party}
      {known}
      {change}
      {summary}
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

<style>
  .title {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
  }
</style>
