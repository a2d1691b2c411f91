<!-- @component One topic of the rules, a section at a time or cut down to what a search finds. -->
<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import type { Questions, Topic } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import Report from "../../report/Report.svelte";
  import { travel } from "../../store/settings.svelte";
  import Disclosure from "../../ui/Disclosure.svelte";
  import Problems from "../../ui/Problems.svelte";
  import { found, sectionsOf } from "./sections";

  /** With more sections than this, they start closed. */
  const FEW = 3;

  let { topic }: { topic: Topic } = $props();
  let sought = $state("");

  const book = query(
    (): Questions["rulebook"] => [travel().rules, topic],
    (question) => ask("rulebook", question),
  );
  const [opening, ...sections] = $derived(sectionsOf(book.answer?.blocks ?? []));
  const shown = $derived(found(sections, sought));
</script>

<Problems problems={book.problems} />
{#if book.answer}
  <div class="book">
    <div class="stack">
      <input
        type="search"
        aria-label="Search this topic"
        placeholder="Search this topic"
        bind:value={sought}
      />
      <Report blocks={opening?.blocks ?? []} label="The game" />
    </div>
    <section aria-label="The rules">
      {#each shown as { heading, blocks }, index (index + heading + sought)}
        <!-- In brackets is the name that house rules know it by. -->
        {const [title = "", aside] = $derived(heading.split(/ \((?=`)/))}
        <Disclosure {title} aside={aside?.replace(/[`)]/g, "")} open={sought !== "" || shown.length <= FEW}>
          <Report {blocks} label={title} />
        </Disclosure>
      {:else}
        <p role="status">There is nothing of the kind under this topic.</p>
      {/each}
    </section>
  </div>
{/if}

<style>
  .book {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s4);

    @media (width >= 48rem) {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2.5fr);
    }
  }
</style>
