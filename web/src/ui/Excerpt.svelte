<!-- @component A line of a file, with its mistake underlined. -->
<script lang="ts">
  import type { Spot } from "../engine/generated/answers";

  let { spot }: { spot: Spot } = $props();

  const letters = $derived([...spot.excerpt]);
  const [start, end] = $derived([spot.column - 1, spot.column - 1 + spot.width]);
  const part = (from: number, to?: number) => letters.slice(from, to).join("");
</script>

{part(0, start)}<mark>{part(start, end)}</mark>{part(end)}

<style>
  mark {
    background: none;
    color: var(--accent);
    text-decoration-line: underline;
    text-decoration-style: wavy;
  }
</style>
