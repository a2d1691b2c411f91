<script lang="ts">
  import type { FeatField } from "../../engine/generated/answers";
  import { weightUnit } from "../../journey/units";
  import Field from "../../ui/Field.svelte";
  import { label } from "../../ui/format";
  import Options from "../../ui/Options.svelte";
  import { wordFor } from "./words";

  /** `value` is empty while the field is left alone. */
  let { field, value = $bindable() }: { field: FeatField; value: string } = $props();

  const { name, about, input, of_members } = $derived(field);
  /** A name that its own description writes in capitals is initials, such as DC. */
  const title = $derived(about?.includes(name.toUpperCase()) ? name.toUpperCase() : label(name));
  const none = $derived(of_members ? "Each their own" : field.required ? "Choose…" : "None");
</script>

{#if input.kind === "switch"}
  <label class="row wide">
    <input type="checkbox" bind:checked={() => value !== "", (on) => (value = on ? name : "")} />
    <span>{title} <span class="hint">{about}</span></span>
  </label>
{:else if input.kind === "choice"}
  {const usual = $derived(of_members ? null : input.default)}
  <Field label={title} hint={about ?? undefined}>
    <select bind:value={() => wordFor(field, value) || (usual ?? ""), (word) => (value = word ?? "")}>
      <Options words={input.words} none={usual ? undefined : none} />
    </select>
  </Field>
{:else}
  <Field
    label={title + (input.unit ? ` (${input.unit === "lb" ? weightUnit() : input.unit})` : "")}
    hint={about ?? undefined}
  >
    <input bind:value placeholder={of_members ? none.toLowerCase() : String(input.default ?? "")} />
  </Field>
{/if}

<style>
  /* Switches go below the other fields. */
  label {
    order: 1;
  }

  .hint {
    display: block;
  }
</style>
