<!-- @component Fields with one button, which Enter presses too. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { once } from "./once";

  let { action, onsubmit, children }: { action: string; onsubmit: () => unknown; children: Snippet } =
    $props();

  const act = once(() => onsubmit());

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void act();
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  <div><button class="primary">{action}</button></div>
</form>
