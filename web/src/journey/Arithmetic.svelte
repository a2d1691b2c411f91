<!-- @component How the stages of a journey add up, each opening to the rules behind its speed. -->
<script lang="ts">
  import type { StageText } from "../engine/generated/answers";
  import Disclosure from "../ui/Disclosure.svelte";
  import { label, sentence } from "../ui/format";
  import Steps from "./Steps.svelte";

  /** `only` has the indices of the stages to show, if not all. */
  let { stages, only }: { stages: readonly StageText[]; only?: readonly number[] } = $props();
  const shown = $derived(stages.filter((_, index) => only?.includes(index) ?? true));
</script>

<div>
  {#each shown as { title, distance, hours, speed, steps }, index (index)}
    <Disclosure title={label(title)} aside="{distance}, {hours}" open={index === 0}>
      <p class="hint">{sentence(speed)}</p>
      <Steps {steps} />
    </Disclosure>
  {/each}
</div>
