<!-- @component Prints the journey on one page, for the players: by its button, or by the browser's own Print. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import { mount, unmount } from "svelte";
  import { ask } from "../../engine/client.svelte";
  import type { FoundWay, HandoutPage as Page } from "../../engine/generated/answers";
  import type { Plan } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import Problems from "../../ui/Problems.svelte";
  import HandoutPage from "./HandoutPage.svelte";

  /** The browser's Print cannot wait, so the page is made once the route has stood this many milliseconds. */
  const PAUSE = 800;
  /** On a larger map, making it unasked would hold up the next answer. */
  const MOST_CELLS = 100_000;

  let { plan, best }: { plan: Plan; best: FoundWay } = $props();

  /** The last plans whose page was wanted, was asked to be printed, and was laid out. */
  let wanted = $state.raw<Plan>();
  let asked = $state.raw<Plan>();
  let ready = $state.raw<Plan>();
  let isPrintDue = false;

  const handout = query(
    () => (wanted === plan ? plan : undefined),
    async (asking) => ({ answers: wanted, page: await ask("handout", asking) }),
  );
  const page = $derived(handout.answer?.answers === plan ? handout.answer.page : undefined);
  const differs = $derived(
    page && (page.text.miles !== best.miles || page.text.elapsed_hours !== best.elapsed_hours),
  );

  function printOnce() {
    wanted = asked = plan;
    isPrintDue = ready !== plan;
    if (!isPrintDue) print();
  }

  function onready() {
    ready = plan;
    if (isPrintDue && asked === plan) printOnce();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    printOnce();
  }

  $effect(() => {
    const standing = plan;
    const timer = setTimeout(() => atlas.map.cells <= MOST_CELLS && (wanted = standing), PAUSE);
    return () => clearTimeout(timer);
  });

  // Outside the app, which is hidden in print.
  $effect(() => {
    if (!page) return;
    const props: { handout: Page; onready: () => void } = { handout: page, onready };
    const mounted = mount(HandoutPage, { target: document.body, props });
    return () => void unmount(mounted);
  });
</script>

<svelte:window {onkeydown} />

<button onclick={printOnce}><Printer />Print the handout</button>
{#if asked === plan && (differs || handout.problems.length)}
  <div class="after">
    <Problems problems={handout.problems} />
    {#if differs}
      <p class="hint">The handout goes by what the players know, and so differs from your answer.</p>
    {/if}
  </div>
{/if}

<style>
  .after {
    order: 1;
    width: 100%;
  }
</style>
