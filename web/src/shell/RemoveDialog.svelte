<!-- @component The question that comes before any map, campaign or file is removed. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { downloadItem, isDemo, type Item } from "../store/items";
  import Dialog from "../ui/Dialog.svelte";

  let { item, onclose }: { item: Item; onclose: () => void } = $props();

  function remove() {
    void item.remove();
    onclose();
  }
</script>

<Dialog title="Remove {item.name}?" {onclose}>
  <p>
    {isDemo(item) ? "The demo map stays, but your edits to it go" : "It leaves this browser"}
    for good. Files that you have downloaded are not touched.
  </p>
  <div class="row">
    <button class="primary" onclick={remove}>Remove</button>
    <button onclick={onclose}>Keep it</button>
    <button onclick={() => downloadItem(item)}><Download />Download it first</button>
  </div>
</Dialog>
