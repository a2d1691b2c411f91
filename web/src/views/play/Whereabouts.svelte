<!-- @component Where the party is, in words and on the map. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { PlayView } from "../../engine/generated/answers";
  import Course from "../../map/Course.svelte";
  import Pin from "../../map/Pin.svelte";
  import { bringIntoView } from "../../map/sheet";
  import { atlas } from "../../store/atlas.svelte";
  import Status from "./Status.svelte";

  let { view }: { view: PlayView } = $props();
  const { status, text, trails, party, believed } = $derived(view);

  $effect(() => {
    const points = [party];
    untrack(() => bringIntoView(points));
  });
</script>

<Status {status} {text} />
{#each trails as points, index (index)}<Course {points} stroke={atlas.look.route.land} />{/each}
<Pin at={party} text="●" />
{#if believed}<Pin at={believed} text="?" colour="var(--map-secret)" />{/if}
