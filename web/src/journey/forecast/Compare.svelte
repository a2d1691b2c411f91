<script lang="ts">
  import { ask } from "../../engine/client.svelte";
  import type { Subject } from "../../engine/generated/questions";
  import { query } from "../../engine/query.svelte";
  import Answer from "../../report/Answer.svelte";
  import { forecastRequest } from "./forecast.svelte";

  let { subject }: { subject: Subject } = $props();

  const compared = query(
    () => forecastRequest(subject, {}),
    (question) => ask("compare", question),
  );
</script>

<Answer page={compared.answer} problems={compared.problems} label="Each game" />
