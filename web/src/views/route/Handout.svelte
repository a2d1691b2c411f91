<!-- @component Prints the journey on one page, for the players: by its button, or by the browser's own Print. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import { mount, unmount } from "svelte";
  import { ask } from "../../engine/client.svelte";
  import type { HandoutPage as Page, Journey } from "../../engine/generated/answers";
  import type { Plan } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import { settings } from "../../store/settings.svelte";
  import Problems from "../../ui/Problems.svelte";
  import HandoutPage from "./HandoutPage.svelte";

  /** The browser's Print cannot wait, so the page is made once the route has stood this many milliseconds. */
  const PAUSE = 800;
  /** On a larger map, making it unasked would hold up the next answer. */
  const MOST_CELLS = 100_000;

  let { plan, journey }: { plan: Plan; journey: Journey } = $props();

  const question = $derived({ plan, unit: settings.value.units });
  /** The last questions whose page was wanted, was asked to be printed, and was laid out. */
  let wanted = $state.raw<typeof question>();
  let asked = $state.raw<typeof question>();
  let ready = $state.raw<typeof question>();
  let isPrintDue = false;

  const handout = query(
    () => (wanted === question ? question : undefined),
    async (asking) => ({ answers: wanted, page: await ask("handout", asking) }),
  );
  const page = $derived(handout.answer?.answers === question ? handout.answer.page : undefined);
  const differs = $derived(
    page && (page.text.miles !== journey.miles || page.text.elapsed_hours !== journey.elapsed_hours),
  );

  function printOnce() {
    wanted = asked = question;
    isPrintDue = ready !== question;
    if (!isPrintDue) print();
  }

  function onready() {
    ready = question;
    if (isPrintDue && asked === question) printOnce();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    printOnce();
  }

  $effect(() => {
    const standing = question;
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
{#if asked === question && (differs || handout.problems.length)}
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
