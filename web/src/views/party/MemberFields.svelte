<!-- @component A member's name, kind, seat and load, with the other figures that the game reads a step away. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { KeyOption, MemberForm, PartyForm, PartyOptions } from "../../engine/generated/answers";
  import type { PartyEdit } from "../../engine/generated/questions";
  import Disclosure from "../../ui/Disclosure.svelte";
  import Field from "../../ui/Field.svelte";
  import { label } from "../../ui/format";
  import Mistake from "../../ui/Mistake.svelte";
  import Options from "../../ui/Options.svelte";
  import Kinds from "./Kinds.svelte";

  interface Props {
    member: MemberForm;
    index: number;
    party: PartyForm;
    known: PartyOptions;
    change: (edit: PartyEdit) => unknown;
    /** Further disclosures. */
    children?: Snippet;
  }

  type Changed = { currentTarget: { value: string } };

  /** Starts the value of a mount that is to be added. No name has it, since names are trimmed. */
  const FRESH = " ";
  const FIRST_KEY = "load";

  let { member, index, party, known, change, children }: Props = $props();

  const kindOf = ({ kind }: MemberForm) => known.kinds.find(({ name }) => name === kind);
  const others = $derived(party.members.filter((other) => other !== member));
  const mounts = $derived(others.filter((other) => kindOf(other)?.role !== "person").map(({ name }) => name));
  const beasts = $derived(others.filter((other) => kindOf(other)?.role === "animal").map(({ name }) => name));
  const role = $derived(kindOf(member)?.role ?? "person");
  const further = $derived(
    known.keys.filter(({ key, roles }) => key !== FIRST_KEY && (roles.includes(role) || key in member.given)),
  );
  const given = $derived(further.flatMap(({ key }) => (key in member.given ? title(key).toLowerCase() : [])));

  function title(key: string) {
    return label(key.replaceAll("_", " "));
  }

  function set(key: string) {
    return ({ currentTarget }: Changed) => change({ edit: "member", index, key, text: currentTarget.value });
  }

  function seat(event: Changed) {
    const { value } = event.currentTarget;
    if (value.startsWith(FRESH)) change({ edit: "add-member", kind: value.trim(), rider: index });
    else set("rides")(event);
  }

  function hitch(beast: string, on: boolean) {
    const rest = member.drawn_by.filter((name) => name !== beast);
    change({ edit: "team", index, names: on ? [...rest, beast] : rest });
  }
</script>

{#snippet figure({ key, about, words }: KeyOption)}
  {const { text, mistake } = $derived(member.given[key] ?? { text: "", mistake: null })}
  {const usual = $derived(kindOf(member)?.usual[key])}
  <div>
    <Field label={title(key)} hint={about ?? undefined}>
      {#if words.length}
        <select value={text} onchange={set(key)}>
          <Options words={[...words, text]} none={usual ? `As usual: ${usual}` : "Not given"} />
        </select>
      {:else}
        <input value={text} placeholder={usual} aria-invalid={mistake !== null} onchange={set(key)} />
      {/if}
    </Field>
    <Mistake problem={mistake} />
  </div>
{/snippet}

<div class="fields pairs">
  <Field label="Name"><input value={member.name} onchange={set("name")} /></Field>
  <Field label="Kind">
    <select value={member.kind} onchange={set("kind")}><Kinds kinds={known.kinds} /></select>
  </Field>
  {#each known.keys.filter(({ key }) => key === FIRST_KEY) as option (option.key)}{@render figure(
      option,
    )}{/each}
  <Field label="Rides">
    <select value={member.rides} onchange={seat}>
      <Options words={[...mounts, member.rides]} none="Nothing" />
      <Kinds kinds={known.kinds.filter(({ role }) => role !== "person")} fresh={FRESH} />
    </select>
  </Field>
  {#if (role === "person" || role === "animal" || member.condition.text) && known.conditions.length}
    <div>
      <Field label="Sets out">
        <select value={member.condition.text} onchange={set("condition")}>
          <Options words={[...known.conditions, member.condition.text]} none="Fit" />
        </select>
      </Field>
      <Mistake problem={member.condition.mistake} />
    </div>
  {/if}
</div>
{#if role === "vehicle" || member.drawn_by.length}
  <fieldset class="row">
    <legend class="hint">Drawn by</legend>
    {#each new Set([...beasts, ...member.drawn_by]) as beast (beast)}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => member.drawn_by.includes(beast), (on) => hitch(beast, on)}
        />
        {beast}
      </label>
    {:else}
      <p class="hint">Its usual team, until you add an animal.</p>
    {/each}
  </fieldset>
{/if}
<div>
  <Disclosure title="Scores and more" aside={given.join(", ")}>
    <div class="fields pairs">
      {#each further as option (option.key)}{@render figure(option)}{/each}
    </div>
  </Disclosure>
  {@render children?.()}
</div>

<style>
  .pairs {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
