<script lang="ts">
  import { views, type View } from "../views";

  let { current }: { current: View } = $props();
</script>

<nav aria-label="Views">
  {#each views as view (view.id)}
    <a href="#{view.id}" aria-current={view === current ? "page" : undefined}><view.icon />{view.title}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    grid-area: tabs;
    border-bottom: 1px solid var(--line);
  }

  nav a {
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0 var(--s3);
    outline-offset: -3px;
    color: var(--faint);
    font-weight: 500;
    text-decoration: none;

    &:hover {
      color: var(--ink);
    }

    &[aria-current] {
      box-shadow: inset 0 -2px var(--accent);
      color: var(--accent);
    }
  }

  @media (56rem <= width < 70rem) {
    a :global(svg) {
      display: none;
    }
  }

  @media (width < 56rem) {
    nav {
      padding-bottom: env(safe-area-inset-bottom);
      border-top: 1px solid var(--line);
      border-bottom: 0;
    }

    nav a {
      flex: 1;
      flex-direction: column;
      gap: 0.1em;
      padding: 0.45rem 0 0.3rem;
      font-size: 0.6875rem;

      &[aria-current] {
        box-shadow: inset 0 2px var(--accent);
      }

      :global(svg.lucide) {
        font-size: 1.125rem;
      }
    }
  }
</style>
