<!-- @component Who carries one of a party's supplies. -->
<script lang="ts">
  import type { PartyForm } from "../../engine/generated/answers";
  import type { PartyEdit } from "../../engine/generated/questions";
  import Field from "../../ui/Field.svelte";
  import Options from "../../ui/Options.svelte";

  interface Props {
    label: string;
    party: PartyForm;
    /** The supply's place in the party's file. */
    index: number;
    change: (edit: PartyEdit) => unknown;
  }

  let { label, party, index, change }: Props = $props();
  const carrier = $derived(party.supplies[index]?.carried_by ?? "");
</script>

<Field {label}>
  <select
    value={carrier}
    onchange={({ currentTarget }) =>
      change({ edit: "supply", index, key: "carried_by", text: currentTarget.value })}
  >
    <Options words={[...party.members.map(({ name }) => name), carrier]} none="Shared out" />
  </select>
</Field>
