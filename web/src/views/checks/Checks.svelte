<!-- @component Can we make this climb, swim or jump, and what happens if we try? -->
<script lang="ts" module>
  import { Saved } from "../../store/saved.svelte";

  /** The chosen feat, and what is in each feat's fields. */
  const typed = new Saved("checks", { feat: "", fields: {} as Record<string, string> });
</script>

<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { ask } from "../../engine/client.svelte";
  import type { FeatField } from "../../engine/generated/answers";
  import { games } from "../../engine/generated/bundled.json";
  import type { TypedRoll } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import GameSelect from "../../journey/GameSelect.svelte";
  import PartyFields from "../../journey/PartyFields.svelte";
  import Answer from "../../report/Answer.svelte";
  import { leadOf } from "../../report/lead";
  import { style } from "../../report/style";
  import { travel } from "../../store/settings.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import Field from "../../ui/Field.svelte";
  import { sentence } from "../../ui/format";
  import Options from "../../ui/Options.svelte";
  import Problems from "../../ui/Problems.svelte";
  import { newSeed } from "../../ui/seed";
  import Split from "../../ui/Split.svelte";
  import FeatInput from "./FeatInput.svelte";
  import { wordFor } from "./words";

  let dice = $state("");
  let seed = $state<number | null>(null);
  let explain = $state(false);

  const list = query(
    () => travel().rules,
    (rules) => ask("feats", rules),
  );
  const feats = $derived(list.answer?.feats ?? []);
  const feat = $derived(feats.find(({ name }) => name === typed.value.feat) ?? feats[0]);
  const keyOf = (field: FeatField) => `${feat?.name} ${field.name}`;
  const wordOf = (field: FeatField) => wordFor(field, typed.value.fields[keyOf(field)]);
  const missing = $derived(feat?.fields.find((field) => field.required && !wordOf(field)));
  const wanted = $derived(missing && `Give the ${missing.name.replaceAll("-", " ")} to see the odds.`);
  const asked = $derived(
    feat && !missing
      ? { travel: travel(), feat: feat.name, words: feat.fields.map(wordOf).join(" ") }
      : undefined,
  );

  /** A roll holds only for the question that it was made for. */
  let rolled = $state.raw<{ of: typeof asked; roll: TypedRoll }>();
  const roll = $derived(rolled?.of === asked ? rolled?.roll : undefined);
  const check = query(
    () => asked && { ...asked, roll, style: style(explain) },
    (attempt) => ask("check", attempt),
  );

  const titles = (names: string[]) =>
    games.flatMap(({ name, title }) => (names.includes(name) ? title : [])).join("; ");

  function throwDice(event: SubmitEvent) {
    event.preventDefault();
    rolled = { of: asked, roll: { dice, seed: seed ?? newSeed() } };
  }
</script>

{#snippet inputs(ofMembers: boolean)}
  <div class="fields">
    {#each feat?.fields.filter((field) => (field.of_members && !field.required) === ofMembers) ?? [] as field (keyOf(field))}
      <FeatInput
        {field}
        bind:value={
          () => typed.value.fields[keyOf(field)] ?? "", (text) => (typed.value.fields[keyOf(field)] = text)
        }
      />
    {/each}
  </div>
{/snippet}

<Split gist={wanted ?? leadOf(check.answer)} problems={check.problems}>
  <GameSelect />
  <div class="fields"><PartyFields /></div>
  {#if feat}
    <div class="card stack">
      <Field label="Check" hint={sentence(feat.about)}>
        <select bind:value={() => feat.name, (name) => (typed.value.feat = name ?? "")}>
          <Options words={feats.map(({ name }) => name)} />
        </select>
      </Field>
      {@render inputs(false)}
      {#if feat.fields.some((field) => field.of_members)}
        <Disclosure title="Scores" aside="in place of the party’s own">{@render inputs(true)}</Disclosure>
      {/if}
    </div>
    <form onsubmit={throwDice}>
      <Field label="Your own dice"><input bind:value={dice} placeholder="such as 19, 4" /></Field>
      <Field label="Seed"><input type="number" min="0" bind:value={seed} placeholder="any" /></Field>
      <button class="primary" disabled={!asked}><Dices />Roll</button>
    </form>
  {/if}

  {#snippet answer()}
    <Problems problems={list.problems} />
    {#if missing}
      <p role="status">{wanted}</p>
    {:else if feat}
      <Answer page={check.answer} problems={check.problems} label="The check" />
      <div class="row">
        <label class="row"><input type="checkbox" bind:checked={explain} />Show the arithmetic</label>
        {#if roll}<button class="quiet" onclick={() => (rolled = undefined)}>Back to the odds</button>{/if}
      </div>
    {:else if list.answer}
      <p role="status">
        These rules have no checks at close range. These do: {titles(list.answer.elsewhere)}.
      </p>
    {/if}
  {/snippet}
</Split>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) auto;
    gap: var(--s2);
    align-items: end;
  }
</style>
