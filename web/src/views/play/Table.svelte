<!-- @component The campaign as the game master sees it. -->
<script lang="ts">
  import ExternalLink from "@lucide/svelte/icons/external-link";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { campaigns } from "../../store/campaigns.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Problems from "../../ui/Problems.svelte";
  import Ahead from "./Ahead.svelte";
  import PartyAndSupplies from "./PartyAndSupplies.svelte";
  import Controls from "./Controls.svelte";
  import Days from "./Days.svelte";
  import LogButton from "./LogButton.svelte";
  import Note from "./Note.svelte";
  import Reveal from "./Reveal.svelte";
  import StandingOrders from "./StandingOrders.svelte";
  import { viewFor } from "./view.svelte";
  import Whereabouts from "./Whereabouts.svelte";

  const view = viewFor("game-master");
  const shown = $derived(view.answer);
  const screened = $derived(shown?.status.game_master);

  /** In a tab of its own, where Back cannot lead to the game master's view. */
  function showPlayers() {
    open(`#play/players/${campaigns.current?.id}`, "_blank", "noopener");
  }
</script>

<div class="row top">
  <div><button onclick={showPlayers}><ExternalLink />Players’ screen</button></div>
  {#if screened}
    <IconButton
      icon={Undo}
      data-repeats
      label="Undo {screened.undo ?? ''}"
      disabled={!screened.undo}
      onclick={() => campaigns.play("undo")}
    />
    <IconButton
      icon={Redo}
      data-repeats
      label="Redo {screened.redo ?? ''}"
      disabled={!screened.redo}
      onclick={() => campaigns.play("redo")}
    />
  {/if}
</div>
<Problems problems={view.problems} />
{#if shown?.warning}<p class="caution">{shown.warning}</p>{/if}

{#if shown && screened}
  <Whereabouts view={shown} />
  <Controls heading={shown.status.heading} />
  <Disclosure title="The days ahead"><Ahead /></Disclosure>
  <Disclosure title="Orders" aside={shown.status.terms.join(", ")}><StandingOrders {screened} /></Disclosure>
  <Disclosure title="Party and supplies">
    <PartyAndSupplies lost={shown.status.lost} hasPurse={Boolean(shown.status.purse)} />
  </Disclosure>
  <Disclosure title="Log">
    <Note />
    <Reveal />
    <div class="row"><LogButton whose="game-master" /><LogButton whose="players" /></div>
    <Days days={shown.log.toReversed()} />
  </Disclosure>
{/if}

<style>
  .top {
    flex-wrap: nowrap;
    gap: var(--s1);

    > :first-child {
      flex: 1;
    }
  }
</style>
