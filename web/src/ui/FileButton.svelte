<!-- @component A button that asks for files. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** Never a list of endings: iOS greys out files whose ending it does not know. */
    accept?: "image/*";
    multiple?: boolean;
    /** Asks for a folder, and gives all the files in it. */
    folder?: boolean;
    onfiles: (files: File[]) => unknown;
    children: Snippet;
  }

  let { accept, multiple, folder, onfiles, children }: Props = $props();

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) onfiles([...input.files]);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  }
</script>

<label class="button">
  {@render children()}
  <input type="file" class="unseen" {accept} {multiple} webkitdirectory={folder} onchange={choose} />
</label>

<style>
  label {
    position: relative;

    &:has(:focus-visible) {
      outline: 2px solid var(--focus);
    }
  }
</style>
