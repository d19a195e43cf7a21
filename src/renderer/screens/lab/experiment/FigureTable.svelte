<script lang="ts">
  import { t } from '@shared/messages'
  import type { Figures, Tally } from '@shared/model/lab'
  import { number, percent } from '../../../state/format'
  import type { ChartData } from './chartData'

  const { experiment, computer }: ChartData = $props()
  const { tally, exact, usual } = $derived(experiment)

  const middle = ({ median }: Figures) => number(median, Number.isInteger(median) ? 0 : 1)
  const zeros = ({ shares }: Figures) => percent(shares[0] ?? 0)
  const lowest = ({ shares }: Figures) => number(shares.findIndex((share) => share > 0))
  const highest = ({ counts }: Tally) => number(counts.length - 1)

  const row = (name: string, figure: (figures: Figures) => string) => ({
    name,
    cells: [
      tally && figure(tally),
      computer && figure(computer),
      exact ? figure(exact) : t('format.unknown'),
    ],
  })
  const rows = $derived([
    row(t('lab.mean'), ({ mean }) => number(mean, 1)),
    row(t('lab.median'), middle),
    usual.low === 0 ? row(t('experiment.zeros'), zeros) : row(t('experiment.lowest'), lowest),
    {
      name: t('experiment.highest'),
      cells: [
        tally && highest(tally),
        computer && highest(computer),
        exact ? '∞' : t('format.unknown'),
      ],
    },
  ])
</script>

<table>
  <thead>
    <tr>
      <td></td>
      <th scope="col">{t('experiment.us')}</th>
      <th scope="col">{t('experiment.computer')}</th>
      <th scope="col">{t('experiment.maths')}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, cells } (name)}
      <tr>
        <th scope="row">{name}</th>
        {#each cells as cell, index (index)}<td>{cell ?? '–'}</td>{/each}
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
    font: 600 var(--text-2xl) var(--heading);
    white-space: nowrap;
  }

  td:nth-child(3) {
    color: var(--owl);
  }

  td:nth-child(4) {
    color: light-dark(#806000, var(--action));
  }
</style>
