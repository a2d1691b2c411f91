<!-- @component Chooses what the weather is rolled from: a bundled climate, or one of the user's files. -->
<script lang="ts">
  import { climates } from "../engine/generated/bundled.json";
  import { library, settings } from "../store/settings.svelte";
  import Field from "../ui/Field.svelte";
  import Options from "../ui/Options.svelte";
</script>

<Field label="Climate">
  <select bind:value={settings.value.climate}>
    <Options words={climates} none="Only with a date" />
    {#each library.value.climate as { name } (name)}<option>{name}</option>{/each}
  </select>
</Field>
