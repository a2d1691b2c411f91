<!-- @component Downloads the whole of one audience's log. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { ask } from "../../engine/client.svelte";
  import type { Audience } from "../../engine/generated/questions";
  import { settings } from "../../store/settings.svelte";
  import { download } from "../../ui/download";

  let { whose }: { whose: Audience } = $props();

  async function save() {
    download(`${whose}-log.md`, await ask("campaign_log", [whose, settings.value.units]));
  }
</script>

<button onclick={save}><Download />{whose === "players" ? "The players’ log" : "Your log"}</button>
