<!-- @component The campaign as the players know it. It asks the engine for nothing else, and leads nowhere else. -->
<script lang="ts">
  import { engine } from "../../engine/client.svelte";
  import MapView from "../../map/MapView.svelte";
  import { theme } from "../../shell/theme.svelte";
  import { campaigns } from "../../store/campaigns.svelte";
  import { LockedStore } from "../../store/locked.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Days from "./Days.svelte";
  import LogButton from "./LogButton.svelte";
  import { viewFor } from "./view.svelte";
  import Whereabouts from "./Whereabouts.svelte";

  const view = viewFor("players");
  const shown = $derived(campaigns.current && view.answer);

  $effect(() => {
    document.documentElement.dataset.theme = theme.name;
    document.title = "The players’ screen · Wayfare";
  });
</script>

<main class="app" data-busy={engine.busy || LockedStore.busy}>
  <div class="panel stack">
    <h1 class="hint">{shown?.map.name || "The players’ screen"}</h1>
    <Problems problems={view.problems} />
    {#if shown}
      <Whereabouts view={shown} />
      <Days days={shown.log.toReversed()} />
      <div><LogButton whose="players" /></div>
    {:else if !campaigns.current || campaigns.problems.length}
      <!-- What is wrong with a campaign's file could quote from it. -->
      <p role="status">There is no campaign to show. The game master can open this screen again from Play.</p>
    {/if}
  </div>
  {#if shown}<MapView hidden={false} />{/if}
</main>

<style>
  main {
    display: grid;
    grid-template: "panel map" minmax(0, 1fr) / min(25.5rem, 50%) minmax(0, 1fr);
    height: 100dvh;
  }

  .panel {
    grid-area: panel;
    align-content: start;
    padding: var(--s4);
    overflow-y: auto;
  }

  h1 {
    font-size: 1.125rem;
  }

  @media screen and (width < 56rem) and (orientation: portrait) {
    main {
      grid-template: "map" 55% "panel" minmax(0, 1fr) / minmax(0, 1fr);
    }
  }

  @media print {
    main {
      grid-template: "map" 130mm "panel" auto / minmax(0, 1fr);
      height: auto;
      print-color-adjust: exact;
    }

    main :global(button) {
      display: none;
    }
  }
</style>
