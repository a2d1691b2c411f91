<script lang="ts">
  import type { Subject } from "../../engine/generated/questions";
  import Field from "../../ui/Field.svelte";
  import ClimateSelect from "../ClimateSelect.svelte";
  import { forecastRequest, rolling, terms } from "./forecast.svelte";
  import Rolled from "./Rolled.svelte";

  let { subject }: { subject: Subject } = $props();

  const rolled = rolling("odds", () => forecastRequest(subject, { odds: true }));
</script>

<Rolled {rolled} label="The odds" />
<div class="fields">
  <ClimateSelect />
  <Field label="Seed"><input type="number" min="0" bind:value={terms.value.seed} /></Field>
</div>
