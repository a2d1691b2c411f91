<!-- @component A report's table. Where room is short, a last column of long remarks goes under each row. -->
<script lang="ts">
  import type { Column } from "../engine/generated/answers";
  import Prose from "../ui/Prose.svelte";

  /** A cell of more letters than this may wrap. */
  const SHORT = 16;

  let { columns, rows }: { columns: readonly Column[]; rows: readonly string[][] } = $props();

  const isLong = (text = "") => text.length > SHORT;
  const hasRemarks = $derived(
    columns.length > 2 &&
      !columns.at(-1)?.figures &&
      rows.some((row) => isLong(row.at(-1)) || (!columns.at(-1)?.title && isLong(row[0]))),
  );
  const style = (index: number) => ({
    number: columns[index]?.figures,
    remark: hasRemarks && index === columns.length - 1,
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a wide table must scroll by keyboard too) -->
<div tabindex="0">
  <table>
    <thead>
      <tr>
        {#each columns as { title }, index (index)}<th class={style(index)}>{title}</th>{/each}
      </tr>
    </thead>
    {#each rows as row, index (index)}
      <tbody>
        <tr>
          {#each row as text, column (column)}
            <td class={[style(column), { short: !isLong(text) }]}><Prose {text} /></td>
          {/each}
        </tr>
        {#if hasRemarks && row.at(-1)}
          <tr class="under hint"><td colspan={columns.length - 1}><Prose text={row.at(-1) ?? ""} /></td></tr>
        {/if}
      </tbody>
    {/each}
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }

  table {
    font-size: 0.875rem;
  }

  tbody {
    border-bottom: 1px solid var(--line);
  }

  td {
    border: 0;
  }

  .short {
    white-space: nowrap;
  }

  .under {
    display: none;

    td {
      padding-top: 0;
    }
  }

  @container (width < 36rem) {
    :is(th, td).number {
      padding-right: 0;
    }
  }

  @container (width < 30rem) {
    .remark {
      display: none;
    }

    .under {
      display: table-row;
    }
  }
</style>
