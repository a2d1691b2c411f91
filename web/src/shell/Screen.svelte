<!-- @component The game master's app or the players' screen, which has nothing of the app's in it. -->
<script lang="ts">
  import PlayersScreen from "../views/play/PlayersScreen.svelte";
  import { address } from "./address.svelte";
  import App from "./App.svelte";
</script>

{#if address.players}
  <PlayersScreen />
{:else}
  <App />
  <p class="unprinted">
    The game master’s map is not printed, since it may show secrets. For a page to hand round, use
    <b>Print the handout</b> under Route, or print the players’ screen.
  </p>
{/if}

<style>
  .unprinted {
    display: none;
  }

  /* Where there is a map, a handout is all that prints. */
  @media print {
    :global(.app:has(> .beside-map)) {
      display: none !important;
    }

    :global(body:has(.beside-map):not(:has(> .handout))) .unprinted {
      display: block;
    }
  }
</style>
