<!-- @component Says when each crossed-out way is closed, where the map has any. -->
<script lang="ts">
  import { theme } from "../shell/theme.svelte";
  import { lens } from "./lens.svelte";
  import { CROSS } from "./paint/style";
</script>

{#if lens.map.crosses.length}
  <ul class="plain" aria-label="Closed ways">
    {#each lens.map.crosses as { seasons, stroke }, index (index)}
      <li>
        <svg viewBox="-8 -8 16 16" aria-hidden="true">
          <path d="M0 0{CROSS}" stroke={stroke.colour[theme.name]} stroke-width={stroke.width} />
        </svg>
        Closed{seasons.length ? ` in ${new Intl.ListFormat("en-GB").format(seasons)}` : ""}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    position: absolute;
    top: var(--s2);
    right: var(--s2);
    padding: var(--s1) var(--s2);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--raised) 88%, transparent);
    font-size: var(--small);
    pointer-events: none;
  }

  li {
    display: flex;
    gap: var(--s1);
    align-items: center;
  }

  svg {
    width: 1rem;
    stroke-linecap: round;
  }
</style>
