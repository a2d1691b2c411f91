<!-- @component The words that mean something under the chosen rules, to tap in place of typing. -->
<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import { query } from "../../engine/query.svelte";
  import { travel } from "../../store/settings.svelte";
  import { label } from "../../ui/format";

  let { onpick }: { onpick: (word: string) => void } = $props();

  const groups = query(
    () => travel().rules,
    (rules) => ask("words", rules),
  );
</script>

{#each groups.answer ?? [] as [group, all] (group)}
  <!-- Those with a remark are only other names for these. -->
  {const words = $derived(all.filter((word) => !word.includes(" ")))}
  {#if words.length}
    <div role="group" aria-label={label(group)}>
      <span class="hint">{label(group)}</span>
      {#each words as word (word)}
        <button onclick={() => onpick(word.replace("…", ""))}>{word}</button>
      {/each}
    </div>
  {/if}
{/each}
<p class="hint">To hire passage, name the vessel: <b>river downstream by keelboat</b>.</p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
  }

  span {
    width: 100%;
  }

  button {
    min-height: calc(var(--control) - 0.625rem);
    padding-block: 0;
    border-color: var(--line);
    border-radius: 1rem;
    font-size: var(--small);
    font-weight: 400;
  }
</style>
