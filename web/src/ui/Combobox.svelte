<!-- @component A text field with a list of suggestions, for the keyboard, a finger or a screen reader. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    /** Always what the field shows. */
    value: string;
    suggestions: readonly { text: string; note?: string }[];
    /** A suggestion was picked, Enter was pressed, or the field was left after a change. Enter waits for it. */
    ondone?: () => unknown;
  }

  let { value = $bindable(), suggestions, ondone, ...rest }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;
  let wanted = $state(false);
  /** The text of the suggestion that the arrow keys are on. */
  let marked = $state<string>();

  const addsNothing = $derived(suggestions.every(({ text }) => text.toLowerCase() === value.toLowerCase()));
  const open = $derived(wanted && !addsNothing);
  const active = $derived(open ? suggestions.findIndex(({ text }) => text === marked) : -1);

  function show(isWanted: boolean) {
    [wanted, marked] = [isWanted, undefined];
  }

  async function finish(picked?: string) {
    if (picked !== undefined) value = picked;
    show(false);
    await ondone?.();
  }

  async function onkeydown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const next = event.key === "ArrowDown" ? active + 1 : Math.max(active, 0) - 1;
      [wanted, marked] = [true, suggestions.at(next % suggestions.length)?.text];
    } else if (event.key === "Escape" && open) {
      event.preventDefault();
      show(false);
    } else if (event.key === "Enter") {
      event.preventDefault();
      const [picked, { form }] = [suggestions[active]?.text, input];
      await finish(picked);
      if (picked === undefined) form?.requestSubmit();
    }
  }

  /** Inside a label, the suggestions would be read out as part of the field's name. */
  function outsideLabel(list: HTMLElement) {
    list.closest("label")?.after(list);
    return () => list.remove();
  }
</script>

<div>
  <input
    bind:this={input}
    bind:value
    role="combobox"
    aria-autocomplete="list"
    aria-expanded={open}
    aria-controls={id}
    aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
    autocomplete="off"
    spellcheck="false"
    {...rest}
    {onkeydown}
    onclick={() => show(true)}
    oninput={() => show(true)}
    onchange={() => finish()}
    onfocusout={() => show(false)}
  />
  <!-- Pressing on the list must leave the focus in the field. -->
  <ul
    {id}
    class="plain"
    role="listbox"
    aria-label="Suggestions"
    tabindex="-1"
    hidden={!open}
    onmousedown={(event) => event.preventDefault()}
    {@attach outsideLabel}
  >
    {#each open ? suggestions : [] as { text, note }, index (text)}
      <!-- svelte-ignore a11y_click_events_have_key_events (The field takes the keys.) -->
      <li
        id="{id}-{index}"
        role="option"
        aria-selected={index === active}
        onclick={() => finish(text)}
        {@attach (option) => void (index === active && option.scrollIntoView({ block: "nearest" }))}
      >
        {text}
        {#if note}<span class="hint">{note}</span>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    position: relative;
    min-width: 0;
  }

  input {
    width: 100%;
  }

  ul {
    position: absolute;
    z-index: 2;
    width: 100%;
    max-height: calc(5.5 * var(--control));
    margin-top: 3px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    overflow-y: auto;
  }

  li {
    align-content: center;
    min-height: var(--control);
    padding: var(--s1) 0.625rem;
    cursor: pointer;

    &:hover,
    &[aria-selected="true"] {
      background: var(--accent-wash);
    }
  }
</style>
