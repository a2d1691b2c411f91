<!-- @component One map, campaign or other file, to rename, remove or download. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { Problem } from "../engine/generated/answers";
  import { problemsOf } from "../engine/refusal";
  import { downloadItem, isDemo, type Item } from "../store/items";
  import { label } from "../ui/format";
  import IconButton from "../ui/IconButton.svelte";
  import Mistake from "../ui/Mistake.svelte";
  import RemoveDialog from "./RemoveDialog.svelte";

  let { item }: { item: Item } = $props();
  /** The new name, while it is typed. */
  let typed = $state<string>();
  let isRemoving = $state(false);
  let problem = $state.raw<Problem>();

  async function attempt(work: Promise<unknown>) {
    [problem] = await work.then(() => [], problemsOf);
  }

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    await attempt(item.rename(typed ?? item.name));
    if (!problem) typed = undefined;
  }

  function cancel() {
    typed = problem = undefined;
  }
</script>

<li>
  {#if typed === undefined}
    <div>
      <p><b>{item.name}</b> <span class="hint">{label(item.kind)}{item.inUse ? ", in use" : ""}</span></p>
      {#if !isDemo(item)}
        <IconButton icon={Pencil} label="Rename {item.name}" onclick={() => (typed = item.name)} />
      {/if}
      <IconButton icon={Trash} label="Remove {item.name}" onclick={() => (isRemoving = true)} />
      <IconButton icon={Download} label="Download {item.name}" onclick={() => attempt(downloadItem(item))} />
    </div>
  {:else}
    <form onsubmit={rename}>
      <input
        aria-label="New name"
        autocapitalize="off"
        required
        bind:value={typed}
        {@attach (field) => field.select()}
      />
      <button class="primary">Rename</button>
      <button type="button" onclick={cancel}>Cancel</button>
    </form>
  {/if}
  <Mistake {problem} />
</li>
{#if isRemoving}<RemoveDialog {item} onclose={() => (isRemoving = false)} />{/if}

<style>
  li {
    padding-block: var(--s1);
    border-top: 1px solid var(--line);
  }

  div,
  form {
    display: flex;
    align-items: center;
  }

  form {
    gap: var(--s2);
  }

  p,
  input {
    flex: 1;
    min-width: 0;
  }

  b {
    margin-right: var(--s1);
    font-weight: 500;
  }

  span {
    white-space: nowrap;
  }
</style>
