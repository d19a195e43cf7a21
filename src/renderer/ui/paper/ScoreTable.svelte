<script lang="ts">
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { SEATS } from '@shared/model/game'
  import { number } from '../../state/format'

  interface Props {
    rounds: number[]
    /** What each player notes in a round, if it is more than one thing. */
    columns?: string[]
    /** Labels a last row. */
    foot?: string
  }
  const { rounds, columns = [], foot }: Props = $props()
  const seats = range(SEATS.max)
  const span = $derived(Math.max(1, columns.length))
</script>

{#snippet row(label: string)}
  <th scope="row">{label}</th>
  {#each range(seats.length * span) as cell (cell)}<td class={{ first: cell % span === 0 }}
    ></td>{/each}
{/snippet}

<table>
  <thead>
    <tr>
      <th scope="col" rowspan={columns.length > 0 ? 2 : 1} class="round">{t('charts.round')}</th>
      {#each seats as seat (seat)}
        <th scope="col" colspan={span} class="name first">{t('print.name')}</th>
      {/each}
    </tr>
    {#if columns.length > 0}
      <tr>
        {#each seats as seat (seat)}
          {#each columns as column, index (column)}
            <th scope="col" class={{ first: index === 0 }}>{column}</th>
          {/each}
        {/each}
      </tr>
    {/if}
  </thead>
  <tbody>
    {#each rounds as round (round)}<tr>{@render row(number(round))}</tr>{/each}
  </tbody>
  {#if foot}<tfoot><tr>{@render row(foot)}</tr></tfoot>{/if}
</table>

<style>
  table {
    flex: 1;
    border: 2px solid var(--ink);
    table-layout: fixed;
  }

  th,
  th:first-child,
  td {
    padding: var(--space-3xs) var(--space-2xs);
    border: var(--rule);
    text-align: center;
  }

  thead th {
    font-size: var(--text-2xs);
  }

  .round {
    width: 4.6rem;
  }

  .name {
    height: 2.8rem;
    text-align: start;
    vertical-align: top;
  }

  tr .first {
    border-inline-start: 2px solid var(--ink);
  }

  tfoot {
    height: 2.6rem;
    border-block-start: 2px solid var(--ink);
  }
</style>
