<!-- @component A file's text, with numbered lines and each mistake underlined where it stands. -->
<script lang="ts">
  import type { Problem, Source } from "../engine/generated/answers";
  import Excerpt from "./Excerpt.svelte";

  interface Props {
    file: Source;
    problems: readonly Problem[];
    onedit: (text: string) => void;
  }

  let { file, problems, onedit }: Props = $props();
  let area: HTMLTextAreaElement;
  let mirror: HTMLElement;

  const lines = $derived(file.text.split(/\r?\n/));
  const spots = $derived(problems.flatMap(({ spot }) => (spot?.file === file.name ? spot : [])));

  /** Puts the caret at the start of a line, counting from 1. */
  export function goToLine(line: number): void {
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, start);
    mirror.children[line - 1]?.scrollIntoView({ block: "center" });
  }
</script>

<!-- The text area is clear, and lies over a copy of its text that can be styled. -->
<div class="editor">
  <div class="sheet">
    <div class="mirror" aria-hidden="true" bind:this={mirror}>
      {#each lines as text, index (index)}
        {const spot = $derived(spots.find(({ line, excerpt }) => line === index + 1 && excerpt === text))}
        <div class={{ remark: text.trimStart().startsWith("#"), wrong: spot }}>
          {#if spot}<Excerpt {spot} />{:else}{text}{/if}
        </div>
      {/each}
    </div>
    <textarea
      bind:this={area}
      bind:value={() => file.text, onedit}
      aria-label="Text of {file.name}"
      aria-invalid={spots.length > 0}
      spellcheck="false"
      autocapitalize="off"></textarea>
  </div>
</div>

<style>
  .editor {
    max-height: calc(100dvh - 17rem);
    min-height: 14rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    overflow-y: auto;

    &:focus-within {
      outline: 2px solid var(--focus);
    }
  }

  .sheet {
    position: relative;
    min-height: 14rem;
  }

  .mirror,
  textarea {
    padding: var(--s2) var(--s2) var(--s2) 3.25em;
    font: calc(var(--body) - 0.125rem) / 1.5 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;

    @media (pointer: coarse) {
      font-size: var(--body);
    }
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    outline: 0;
    background: none;
    color: transparent;
    caret-color: var(--ink);
    overflow: hidden;
    resize: none;
  }

  .mirror div {
    min-height: 1lh;
    counter-increment: line;

    &::before {
      position: absolute;
      left: 0;
      width: 2.5em;
      color: var(--faint);
      text-align: right;
      content: counter(line);
    }
  }

  .remark {
    color: var(--faint);
  }

  .wrong {
    background: var(--accent-wash);
  }
</style>
