<script lang="ts">
  import type { Risk } from "../engine/generated/answers";
  import Figure from "../ui/Figure.svelte";
  import { sentence } from "../ui/format";
  import ShowMore from "../ui/ShowMore.svelte";
  import { chance, duration } from "./measures";

  let { risks }: { risks: readonly Risk[] } = $props();
  let shown = $state(20);
</script>

<table aria-label="Risks">
  <thead>
    <tr><th>Day</th><th>Who, and what</th><th class="number">Goes badly</th></tr>
  </thead>
  <tbody>
    {#each risks.slice(0, shown) as risk, index (index)}
      <tr>
        <td>{risk.day}</td>
        <td><b>{risk.who}</b>: {risk.check}</td>
        <td class="number">
          <Figure text={chance(risk.chance)} title="{risk.who}, day {risk.day}">
            <p>{sentence(risk.check)} It comes after {duration(risk.at_moving_hour)} under way.</p>
            <p>{risk.needs ? `The dice must show: ${risk.needs}.` : "There is no roll."}</p>
            <p>If it goes badly: {risk.harm}</p>
          </Figure>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<ShowMore bind:shown of={risks.length} />

<style>
  table {
    font-size: 0.875rem;
  }
</style>
