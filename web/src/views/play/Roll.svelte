<!-- @component Asks the table for one roll of its own dice. -->
<script lang="ts">
  import type { Wanted } from "../../engine/generated/answers";
  import { campaigns } from "../../store/campaigns.svelte";
  import { once } from "../../ui/once";

  let { wanted }: { wanted: Wanted } = $props();
  let total = $state<number | null>(null);

  /** A second press would answer the next roll, unseen. */
  const give = once(async (roll: number | null) => {
    if (await campaigns.roll((rolls) => [...rolls, roll])) total = null;
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void give(total);
  }
</script>

<form class="card stack" aria-label="Roll {wanted.number}" onsubmit={submit}>
  <div>
    <p><b>{wanted.what}</b></p>
    <p class="hint">
      Day {wanted.day}, {wanted.time}.{wanted.needs ? ` Needs ${wanted.needs}, with no bonus added.` : ""}
    </p>
  </div>
  <div class="row">
    <input
      type="number"
      required
      aria-label="What the {wanted.dice} shows"
      placeholder={wanted.dice}
      bind:value={total}
      {@attach (input) => void (wanted && input.focus())}
    />
    <button class="primary">Enter</button>
    <button type="button" onclick={() => give(null)}>Roll for us</button>
  </div>
  <div class="row">
    {#if wanted.number > 1}
      <button type="button" class="quiet" onclick={() => campaigns.roll((rolls) => rolls.slice(0, -1))}>
        Take back the last roll
      </button>
    {/if}
    <button type="button" class="quiet" onclick={() => campaigns.abandon()}>Cancel</button>
  </div>
</form>

<style>
  input {
    width: 5.5rem;
  }
</style>
