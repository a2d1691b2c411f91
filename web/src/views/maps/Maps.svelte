<script lang="ts">
  import { address } from "../../shell/address.svelte";
  import { atlas } from "../../store/atlas.svelte";
  import Editor from "./Editor.svelte";
  import OpenMap from "./OpenMap.svelte";
</script>

{#key atlas.id}
  {#if address.page === "edit"}<Editor />{:else}<OpenMap />{/if}
{/key}
