<!-- @component Lets the players know of a secret place. -->
<script lang="ts">
  import { campaigns } from "../../store/campaigns.svelte";
  import Field from "../../ui/Field.svelte";
  import Form from "../../ui/Form.svelte";

  let place = $state("");

  async function reveal() {
    if (await campaigns.play({ reveal: { place } })) place = "";
  }
</script>

<Form action="Show it to the players" onsubmit={reveal}>
  <Field label="A secret place that they have found"><input required bind:value={place} /></Field>
</Form>
