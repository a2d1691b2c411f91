<!-- @component Whether something on the map is closed, in which seasons, and whether the players know. -->
<script lang="ts" module>
  import { Saved } from "../../../store/saved.svelte";

  /** How each thing that has been opened was closed, so that closing it again brings back its seasons. */
  const reopened = new Saved<Record<string, Closed>>("reopened closures", {});
</script>

<script lang="ts">
  import type { Closed, Season } from "../../../engine/generated/answers";
  import type { Closable } from "../../../engine/generated/questions";
  import { atlas } from "../../../store/atlas.svelte";
  import { capitalised } from "../../../ui/format";

  interface Props {
    label: string;
    what: Closable;
    closed: Closed | null;
    /** Tells the thing from all others on its map, whatever is added or removed. */
    identity: unknown;
  }

  const SEASONS: Season[] = ["spring", "summer", "autumn", "winter"];
  const ALWAYS: Closed = { seasons: [], secret: false, name: "" };

  let { label, what, closed, identity }: Props = $props();
  /** Runs ahead of the map, so that one quick tick builds on another. */
  let shown = $derived(closed);
  const key = $derived(JSON.stringify([atlas.id, identity]));

  async function set(now: Closed | null) {
    if (shown && !now) reopened.value[key] = $state.snapshot(shown);
    shown = now;
    if (!(await atlas.edit({ kind: "close", what, closed: now }))) shown = closed;
  }

  /** With no season left it is open. In a file, no seasons would mean all year. */
  function setSeason(was: Closed, season: Season, on: boolean) {
    const seasons = SEASONS.filter((each) => (each === season ? on : was.seasons.includes(each)));
    void set(seasons.length ? { ...was, seasons } : null);
  }
</script>

{#snippet tick(text: string, checked: boolean, change: (on: boolean) => unknown)}
  <label class="row"><input type="checkbox" bind:checked={() => checked, change} />{text}</label>
{/snippet}

<fieldset class="stack tight" aria-label={label}>
  {@render tick(label, shown !== null, (on) => set(on ? (reopened.value[key] ?? ALWAYS) : null))}
  {#if shown}
    {const was = $derived(shown ?? ALWAYS)}
    <div class="row terms">
      {@render tick("All year", !was.seasons.length, (on) => set({ ...was, seasons: on ? [] : SEASONS }))}
      {#each SEASONS as season (season)}
        {@render tick(capitalised(season), was.seasons.includes(season), (on) => setSeason(was, season, on))}
      {/each}
      {@render tick("The players do not know", was.secret, (secret) => set({ ...was, secret }))}
    </div>
  {/if}
</fieldset>

<style>
  .terms {
    gap: 0 var(--s3);
    margin-left: var(--s2);
    padding-left: var(--s3);
    border-left: 2px solid var(--line);
  }
</style>
