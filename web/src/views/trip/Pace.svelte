<!-- @component How fast do we go here, and who holds us back? -->
<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import Orders from "../../journey/Orders.svelte";
  import Answer from "../../report/Answer.svelte";
  import { leadOf } from "../../report/lead";
  import { style } from "../../report/style";
  import { travel } from "../../store/settings.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import Field from "../../ui/Field.svelte";
  import Split from "../../ui/Split.svelte";
  import { typed, withWord } from "./typed.svelte";
  import Words from "./Words.svelte";

  let comparing = $state(false);

  const pacing = (compare: boolean) =>
    query(
      () =>
        !compare || comparing
          ? { travel: travel(), words: typed.value.ground, style: style(true), compare }
          : undefined,
      (question) => ask("pace", question),
    );
  const [pace, compared] = [pacing(false), pacing(true)];
</script>

<Split gist={leadOf(pace.answer)} problems={pace.problems}>
  <Field label="The ground">
    <input bind:value={typed.value.ground} placeholder="grassland" autocapitalize="off" />
  </Field>
  <Disclosure title="Words to use">
    <Words onpick={(word) => (typed.value.ground = withWord(typed.value.ground, word))} />
  </Disclosure>
  <Orders />
  {#snippet answer()}
    <Answer page={pace.answer} problems={pace.problems} label="The pace" />
    <Disclosure title="In other games" bind:open={comparing}>
      <Answer page={compared.answer} problems={compared.problems} label="Each game" />
    </Disclosure>
  {/snippet}
</Split>
