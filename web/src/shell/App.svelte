<script lang="ts">
  import FolderDown from "@lucide/svelte/icons/folder-down";
  import Info from "@lucide/svelte/icons/info";
  import Moon from "@lucide/svelte/icons/moon";
  import Sun from "@lucide/svelte/icons/sun";
  import { engine } from "../engine/client.svelte";
  import { problemsOf } from "../engine/refusal";
  import MapView from "../map/MapView.svelte";
  import { folder } from "../store/backup/folder.svelte";
  import { LockedStore } from "../store/locked.svelte";
  import { storage } from "../store/storage.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Problems from "../ui/Problems.svelte";
  import { views } from "../views";
  import About from "./About.svelte";
  import { address } from "./address.svelte";
  import DropZone from "./DropZone.svelte";
  import Files from "./Files.svelte";
  import Notices from "./Notices.svelte";
  import Tabs from "./Tabs.svelte";
  import { theme } from "./theme.svelte";
  import Toast from "./Toast.svelte";

  const view = $derived(views.find(({ id }) => id === address.view) ?? views[0]);
  const saving = $derived((storage.saving || folder.isDue) && !storage.failure);
  let showAbout = $state(false);
  let showFiles = $state(false);

  $effect(() => {
    document.documentElement.dataset.theme = theme.name;
    document.title = `${view.title} · Wayfare`;
  });
</script>

<div class="app" data-busy={engine.busy || LockedStore.busy || saving}>
  <header>
    <img src="icon.svg" alt="" width="26" height="26" />
    <h1>Wayfare</h1>
  </header>
  <Tabs current={view} />
  <aside aria-label="Your work">
    <span class="hint">{storage.failure ? "Not saved" : saving ? "Saving…" : "Saved"}</span>
    <IconButton icon={Info} label="About" onclick={() => (showAbout = true)} />
    <IconButton icon={FolderDown} label="Files" onclick={() => (showFiles = true)} />
    <IconButton
      icon={theme.name === "dark" ? Sun : Moon}
      label={theme.name === "dark" ? "Use the light theme" : "Use the dark theme"}
      onclick={() => theme.toggle()}
    />
  </aside>
  <Notices onfiles={() => (showFiles = true)} />
  <main class={{ "beside-map": view.map, working: engine.busy }}>
    {#key view}
      <div class="panel">
        <svelte:boundary onerror={reportError}>
          <view.panel />
          {#snippet failed(error)}<Problems problems={problemsOf(error)} />{/snippet}
        </svelte:boundary>
      </div>
    {/key}
    <MapView hidden={!view.map} />
  </main>
  <Toast />
</div>
<DropZone />
{#if showAbout}<About onclose={() => (showAbout = false)} />{/if}
{#if showFiles}<Files onclose={() => (showFiles = false)} />{/if}

<style>
  .app {
    display: grid;
    grid-template:
      "brand tabs work" 3rem
      "notice notice notice" auto
      "main main main" minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    height: 100dvh;
  }

  header,
  aside {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }

  header {
    grid-area: brand;
    gap: var(--s2);
    padding: 0 var(--s4);
  }

  h1 {
    font-size: 1.4rem;
  }

  aside {
    grid-area: work;
    justify-content: end;
    padding-right: var(--s2);

    .hint {
      margin-right: var(--s2);
    }
  }

  main {
    position: relative;
    display: grid;
    grid-area: main;
    grid-template: "panel" minmax(0, 1fr) / minmax(0, 1fr);

    &.beside-map {
      grid-template: "panel map" minmax(0, 1fr) / 25.5rem minmax(0, 1fr);

      .panel {
        padding-inline: var(--s4);
        border-right: 1px solid var(--line);
      }
    }

    /* Shows only for an answer slow enough to notice. */
    &::after {
      position: absolute;
      inset: 0 100% auto 0;
      height: 2px;
      background: var(--accent);
      content: "";
    }

    &.working::after {
      right: 5%;
      transition: right 6s 0.4s ease-out;
    }
  }

  .panel {
    position: relative;
    grid-area: panel;
    padding: var(--s4) max(var(--s4), 50% - 32rem) var(--s5);
    overflow-y: auto;
  }

  @media (width < 56rem) {
    .app {
      grid-template:
        "brand work" 2.75rem
        "notice notice" auto
        "main main" minmax(0, 1fr)
        "tabs tabs" auto / auto minmax(0, 1fr);
    }
  }

  @media (width < 56rem) and (orientation: portrait) {
    main.beside-map {
      grid-template: "map" 44% "panel" minmax(0, 1fr) / minmax(0, 1fr);

      .panel {
        padding-top: var(--s3);
        border-top: 1px solid var(--line);
        border-right: 0;
      }
    }
  }

  @media (width < 56rem) and (orientation: landscape) {
    main.beside-map {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }
  }
</style>
