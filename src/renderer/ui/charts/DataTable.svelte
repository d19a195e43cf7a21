<script lang="ts">
  import { inFull } from '../../state/format'

  const { columns, rows }: { columns: string[]; rows: (string | number)[][] } = $props()

  const worded = (cell: string | number = '') => (typeof cell === 'number' ? inFull(cell) : cell)
</script>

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
