<!-- @component Searches the open map's places. It takes a name or a cell's label. -->
<script lang="ts">
  import { ask } from "../engine/client.svelte";
  import type { Site } from "../engine/generated/answers";
  import { query } from "../engine/query.svelte";
  import { atlas } from "../store/atlas.svelte";
  import Combobox from "./Combobox.svelte";

  interface Props {
    /** Bound, it follows each key, so that a button always acts on what the field shows. */
    value: string;
    /** For those who want only finished names: it is called once a place is picked or the typing is done. */
    onchoose?: (place: string) => void;
    /** For screen readers, where no `Field` labels it. */
    label?: string;
    placeholder?: string;
    /** Finds places on some other map. */
    search?: (text: string) => Promise<Site[]>;
  }

  let {
    value = $bindable(),
    onchoose,
    label,
    placeholder = "Search, or tap the map",
    search = (text) => ask("suggest", text),
  }: Props = $props();
  let focused = $state(false);

  const found = query(
    () => (focused ? { text: value.trim(), revision: atlas.revision } : undefined),
    async ({ text }) => ({ text, sites: await search(text) }),
  );
  const suggestions = $derived(
    found.answer?.sites.map(({ text, name }) => ({ text, note: text.startsWith(name) ? "" : name })) ?? [],
  );

  /** Part of one name is enough. */
  async function finish() {
    const text = value.trim();
    const isName = text !== "" && !/\d/.test(text);
    const sites = !isName ? [] : found.answer?.text === text ? found.answer.sites : await search(text);
    // The field may have been typed in or cleared during the search.
    if (value.trim() !== text) return;
    const place = (sites.length === 1 && sites[0]?.text) || text;
    if (place !== value) value = place;
    onchoose?.(place);
  }
</script>

<Combobox
  bind:value
  {suggestions}
  aria-label={label}
  {placeholder}
  ondone={finish}
  onfocus={({ currentTarget }) => {
    focused = true;
    currentTarget.select();
  }}
  onblur={() => (focused = false)}
/>
