<script lang="ts">
  import { inFull } from '../../state/format'
  import { focused } from '../focus'

  const {
    columns,
    rows,
    label,
  }: { columns: string[]; rows: (string | number)[][]; label: string } = $props()

  const worded = (cell: string | number = '') => (typeof cell === 'number' ? inFull(cell) : cell)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
<div role="group" aria-label={label} tabindex="0" {@attach focused}>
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
  /* A long table scrolls by itself, under its title and headings. */
  div {
    max-height: calc(100vh - 11rem);
    overflow: auto;
  }

  thead {
    position: sticky;
    inset-block-start: 0;
    background: var(--card);
  }

  thead th {
    max-width: 6rem;
  }
</style>
