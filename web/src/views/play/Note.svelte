<!-- @component Writes in the log. -->
<script lang="ts">
  import { campaigns } from "../../store/campaigns.svelte";
  import Field from "../../ui/Field.svelte";
  import Form from "../../ui/Form.svelte";

  let note = $state({ text: "", players: false });

  async function write() {
    if (await campaigns.play({ note })) note = { text: "", players: false };
  }
</script>

<Form action="Add the note" onsubmit={write}>
  <Field label="Note"><input required bind:value={note.text} /></Field>
  <label class="row"><input type="checkbox" bind:checked={note.players} />The players may read it</label>
</Form>
