<!-- @component One day's happenings, by the clock. Rolls from the seed that went well are left out. -->
<script lang="ts">
  import type { Happening } from "../../engine/generated/answers";

  let { happenings }: { happenings: Happening[] } = $props();
</script>

<ul class="plain">
  {#each happenings.filter(({ kind }) => kind !== "routine") as { kind, time, text }, index (index)}
    <li class={kind}>
      <span class="hint">{time}</span>
      <span>{text}</span>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr);
    align-items: baseline;
    overflow-wrap: anywhere;
  }

  .hint {
    font-variant-numeric: tabular-nums;
  }

  :is(.encounter, .lost) span:last-child {
    color: var(--accent);
  }

  .encounter span:last-child {
    font-weight: 600;
  }
</style>
