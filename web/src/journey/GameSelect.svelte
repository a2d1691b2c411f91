<script lang="ts">
  import { games } from "../engine/generated/bundled.json";
  import { library, settings } from "../store/settings.svelte";
  import Field from "../ui/Field.svelte";

  const usual = games[0]?.name ?? "";
  /** A party file may name its rules in a way of its own. */
  const own = $derived(
    [...new Set([...library.value.rules.map(({ name }) => name), settings.value.rules])].filter(
      (name) => name && !games.some((game) => game.name === name),
    ),
  );
</script>

<Field label="Game">
  <select
    bind:value={
      () => settings.value.rules || usual, (name) => (settings.value.rules = name ?? settings.value.rules)
    }
  >
    {#each games as { name, title } (name)}<option value={name}>{title}</option>{/each}
    {#each own as name (name)}<option>{name}</option>{/each}
  </select>
</Field>
