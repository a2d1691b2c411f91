<!-- @component A date that may be typed, or picked from a month. -->
<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import Dialog from "../../ui/Dialog.svelte";
  import Field from "../../ui/Field.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import DatePicker from "./DatePicker.svelte";

  interface Props {
    label: string;
    placeholder: string;
    value: string;
    /** The date that this one follows. Its calendar then holds, and no other is offered. */
    after?: string;
  }

  let { label, placeholder, value = $bindable(), after }: Props = $props();
  let isOpen = $state(false);
  let box: HTMLElement;

  /** Closing the dialog itself gives the focus back to its button. */
  function onpick(date: string) {
    value = date;
    box.querySelector("dialog")?.close();
  }
</script>

<div bind:this={box} class="date">
  <Field {label}><input bind:value {placeholder} /></Field>
  {#if after !== ""}
    <span>
      <IconButton
        icon={CalendarDays}
        label={after ? "Pick the deadline" : "Pick a date"}
        onclick={() => (isOpen = true)}
      />
    </span>
  {/if}
  {#if isOpen}
    <Dialog title={label} narrow onclose={() => (isOpen = false)}>
      <DatePicker date={after ?? value} isStart={!after} {onpick} />
    </Dialog>
  {/if}
</div>

<style>
  .date {
    position: relative;
  }

  input {
    padding-right: var(--control);
    text-overflow: ellipsis;
  }

  span {
    position: absolute;
    right: 0;
    bottom: 0;
    display: flex;
  }
</style>
