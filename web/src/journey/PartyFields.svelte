<!-- @component Chooses the party: one of the user's files, or a typed list. -->
<script lang="ts">
  import { settings } from "../store/settings.svelte";
  import Field from "../ui/Field.svelte";
  import FileSelect from "./FileSelect.svelte";
</script>

<FileSelect kind="party" label="Party file" none="A typed list" bind:value={settings.value.partyFile} />
{#if !settings.value.partyFile}
  <Field label="Party">
    <input bind:value={settings.value.party} placeholder="one human" autocapitalize="off" />
  </Field>
{/if}
