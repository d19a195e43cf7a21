<script lang="ts">
  import { inFull } from '../../state/format'
  import { focused } from '../focus'

  interface Props {
    columns: string[]
    rows: (string | number)[][]
    /** Given this, the table takes the focus. */
    label?: string
  }
  const { columns, rows, label }: Props = $props()

  const worded = (cell: string | number = '') => (typeof cell === 'number' ? inFull(cell) : cell)
</script>

<div role="group" aria-label={label} tabindex="-1" {@attach label !== undefined && focused}>
  <table>
    <thead>
      <tr>
        {#each columns as column, index (index)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [name, ...cells], row (row)}
        <tr>
          <th scope="row">{worded(name)}</th>
          {#each cells as cell, index (index)}<td>{worded(cell)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  /* A long table keeps its headings in view, at the very edge of its dialog. */
  :global(dialog) thead {
    position: sticky;
    inset-block-start: -1.3rem;
    background: var(--card);
  }

  thead th {
    max-width: 6rem;
  }
</style>
