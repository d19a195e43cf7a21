<script lang="ts">
  import { t } from '@shared/messages'
  import { isComparison, type Figures } from '@shared/model/lab'
  import { number, percent } from '../../../state/format'
  import { headlineRows, rowOf, type ChartData } from './chartData'

  const chartData: ChartData = $props()
  const { question, other, usual } = $derived(chartData.experiment)

  const middle = ({ median }: Figures) => number(median, Number.isInteger(median) ? 0 : 1)
  const zeros = ({ shares }: Figures) => percent(shares[0] ?? 0)
  const lowest = ({ shares }: Figures) => number(shares.findIndex((share) => share > 0))
  const highest = (figures: Figures) =>
    'counts' in figures ? number(figures.shares.length - 1) : '∞'

  const details = () => [
    rowOf(chartData, t('lab.median'), middle),
    usual.low === 0
      ? rowOf(chartData, t('experiment.zeros'), zeros)
      : rowOf(chartData, t('experiment.lowest'), lowest),
    rowOf(chartData, t('experiment.highest'), highest),
  ]
  const rows = $derived([
    ...headlineRows(chartData),
    ...(isComparison({ question }) ? [] : details()),
  ])
</script>

<table>
  <thead>
    <tr>
      {#if other}<th scope="col">{t('lab.mean')}</th>{:else}<td></td>{/if}
      <th scope="col">{t('experiment.us')}</th>
      <th scope="col">{t('experiment.computer')}</th>
      <th scope="col">{t('experiment.maths')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, us, computer, maths } (name)}
      <tr>
        <th scope="row"><span title={name}>{name}</span></th>
        <td>{us ?? '–'}</td><td>{computer ?? '–'}</td><td>{maths ?? t('format.unknown')}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding: var(--space-2xs) var(--space-2xs);
  }

  td {
    font: 600 var(--text-xl) var(--heading);
    white-space: nowrap;
  }

  /* A side may be named by several rules. */
  span {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
  }

  td:nth-child(3) {
    color: var(--owl);
  }

  td:nth-child(4) {
    color: light-dark(#806000, var(--action));
  }
</style>
