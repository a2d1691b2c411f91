<script lang="ts">
  import Dialog from "../ui/Dialog.svelte";

  const NOTICES = {
    NOTICE: "The games, with their credits and licences",
    "LICENSE-OGL": "The Open Game License",
    "LICENSE-MIT": "Wayfare’s MIT licence",
    "LICENSE-APACHE": "Wayfare’s Apache licence",
    OFL: "The typeface, Alegreya",
    LIBRARIES: "The libraries in this page",
    ZSTD: "Zstandard, which unpacks the engine",
  };

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="About Wayfare" {onclose}>
  <p>
    Wayfare plans and runs journeys for tabletop games. It works offline, and your files never leave this
    device.
  </p>
  <p>
    It is free software under either of two licences, and is not affiliated with the publisher of any game.
  </p>
  <ul class="plain stack">
    {#each Object.entries(NOTICES) as [file, title] (file)}
      <li><a href="{file}.txt" target="_blank">{title}</a></li>
    {/each}
  </ul>
</Dialog>
