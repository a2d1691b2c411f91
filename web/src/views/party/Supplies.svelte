<!-- @component The food, water and fodder that are tracked, and who carries each. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import X from "@lucide/svelte/icons/x";
  import type { PartyForm, PartyOptions } from "../../engine/generated/answers";
  import type { PartyEdit } from "../../engine/generated/questions";
  import Field from "../../ui/Field.svelte";
  import { label } from "../../ui/format";
  import IconButton from "../../ui/IconButton.svelte";
  import Mistake from "../../ui/Mistake.svelte";
  import CarrierSelect from "./CarrierSelect.svelte";

  let {
    party,
    known,
    change,
  }: { party: PartyForm; known: PartyOptions; change: (edit: PartyEdit) => unknown } = $props();
</script>

<h3>Supplies</h3>
{#each party.supplies as { kind, amount, mistake }, index (index)}
  <fieldset aria-label="Supply {index + 1}">
    <Field label={label(kind)}>
      <input
        value={amount}
        onchange={({ currentTarget }) =>
          change({ edit: "supply", index, key: "amount", text: currentTarget.value })}
      />
    </Field>
    <CarrierSelect label="Carried by" {party} {index} {change} />
    <IconButton
      icon={X}
      label="Remove this {kind}"
      onclick={() => change({ edit: "remove-supply", index })}
    />
  </fieldset>
  <Mistake problem={mistake} />
{:else}
  <p class="hint">Those that you list add to the load, and can run out.</p>
{/each}
<div class="row">
  {#each known.provisions as kind (kind)}
    <button aria-label="Add {kind}" onclick={() => change({ edit: "add-supply", kind })}>
      <Plus />{label(kind)}
    </button>
  {/each}
</div>

<style>
  h3 {
    margin-top: var(--s3);
  }

  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    gap: var(--s2);
    align-items: end;
  }
</style>
