<!-- @component The most pressing thing to say about the safety of the work, or else of a new release. -->
<script module lang="ts">
  import { SvelteSet } from "svelte/reactivity";

  /** For this visit only. */
  const dismissed = new SvelteSet<"release" | "risk">();
</script>

<script lang="ts">
  import { folder } from "../store/backup/folder.svelte";
  import { downloadBackup } from "../store/backup/zip";
  import { deletesAfterSevenDays } from "../store/safari";
  import { flush, storage } from "../store/storage.svelte";
  import { sentence } from "../ui/format";
  import Prose from "../ui/Prose.svelte";
  import Notice from "./Notice.svelte";
  import { newRelease } from "./release.svelte";

  let { onfiles }: { onfiles: () => void } = $props();

  const risk = $derived.by(() => {
    if (deletesAfterSevenDays) return "deletes your work after seven days without a visit";
    return storage.lasting === false && !folder.handle
      ? "may clear your work when it runs short of space"
      : undefined;
  });
</script>

{#if storage.failure}
  <Notice>
    <p>
      <b>Not saved.</b> This browser refused: {storage.failure}.
      {#if storage.saving}Your latest changes will be lost when this tab closes.{/if}
    </p>
    <button onclick={flush}>Try again</button>
    <button onclick={downloadBackup}>Download my work</button>
  </Notice>
{:else if folder.needsLeave}
  <Notice>
    <p>Your folder “{folder.handle?.name}” is not kept up to date until you allow it again.</p>
    <button onclick={() => folder.askLeave()}>Allow</button>
    <button onclick={() => folder.forget()}>Stop using it</button>
  </Notice>
{:else if folder.handle && folder.problems[0]}
  <Notice>
    <p>
      <b>Your folder “{folder.handle.name}” is not up to date.</b>
      <Prose text={sentence(folder.problems[0].message)} />
    </p>
    <button onclick={() => folder.update()}>Try again</button>
  </Notice>
{:else if newRelease.isReady && !dismissed.has("release")}
  <Notice ondismiss={() => dismissed.add("release")}>
    <p>A new version of Wayfare is ready.</p>
    <button disabled={storage.saving} onclick={newRelease.start}>Use it now</button>
  </Notice>
{:else if risk && !dismissed.has("risk")}
  <Notice ondismiss={() => dismissed.add("risk")}>
    <p>This browser {risk}.</p>
    <button onclick={onfiles}>Keep it safe</button>
  </Notice>
{/if}
