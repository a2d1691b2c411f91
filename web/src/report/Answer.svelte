<!-- @component A question's report, or why it has none. -->
<script lang="ts">
  import type { Page, Problem } from "../engine/generated/answers";
  import Problems from "../ui/Problems.svelte";
  import Report from "./Report.svelte";

  let { page, problems, label }: { page?: Page; problems: readonly Problem[]; label: string } = $props();
</script>

<Problems {problems} />
{#if page}<Report {...page} {label} />{/if}
