import { range } from '@shared/lists'
import { t } from '@shared/messages'
import type { ClassExperiment, Tally } from '@shared/model/lab'
import { viewOf } from '../../../games/views'
import { number } from '../../../state/format'
import { saved } from '../../../state/saved.svelte'
import { reach } from '../../../ui/charts/bins'
import type { ChartTable } from '../../../ui/charts/Chart.svelte'
import { usualWidth } from './columns'

/** All that the chart, the figures and the printed sheet are drawn from. */
export interface ChartData {
  experiment: ClassExperiment
  computer: Tally | null
}

const FEW_RESULTS = 10
/** The scale used with few results, where bars at the true scale would be too low to read. */
const FEW_SCALE = 20

/** The number of results that the bars are scaled to: the class's total, unless that is small. */
export function scaleOf({ experiment: { tally }, computer }: ChartData): number {
  if (!tally) return Math.max(FEW_SCALE, computer?.total ?? 0)
  return tally.total < FEW_RESULTS ? FEW_SCALE : tally.total
}

export const widthOf = (experiment: ClassExperiment): number =>
  experiment.columnWidth ?? usualWidth(experiment, viewOf(experiment.kind).lab.columnWidth)

/** What each mark on the chart stands for. */
export function legendOf(chartData: ChartData) {
  const { kind, groupId, tally, exact } = chartData.experiment
  const scale = scaleOf(chartData)
  const trials = chartData.computer?.total ?? 0
  const group = saved.groups.find(({ id }) => id === groupId)
  const who = group?.name || t('experiment.us')
  return {
    ours: tally && t(`${kind}.experiment.ours`, { who, count: tally.total }),
    computer:
      trials > 0 && t('experiment.computerKey', { trials, scale, isShrunk: trials > scale }),
    exact: exact && t('experiment.exactKey', { scale }),
  }
}

/** The answer in a sentence, once it has been revealed. */
export function conclusionOf({ kind, exact, guess }: ClassExperiment): string {
  if (!exact) return ''
  const mean = number(exact.mean, 1)
  return t(`${kind}.experiment.verdict`, { mean, guess: guess ?? 0, hasGuess: guess !== null })
}

/** A row for every usual value, and for each higher one that came up. */
export function tableOf({ experiment, computer }: ChartData): ChartTable {
  const { kind, tally, exact, usual } = experiment
  const listed = Math.max(usual.high + 1, exact ? reach(exact.shares) : 0)
  const values = range(Math.max(listed, tally?.counts.length ?? 0, computer?.counts.length ?? 0))
  const share = (shares: number[] | undefined, value: number) =>
    Number((shares?.[value] ?? 0).toFixed(8))
  return {
    columns: [
      t(`${kind}.experiment.axis`),
      t('lab.trials'),
      t('lab.simulatedShare'),
      ...(exact ? [t('lab.exactShare')] : []),
      t('experiment.ourCount'),
    ],
    rows: values
      .filter((value) => value < listed || tally?.counts[value] || computer?.counts[value])
      .map((value) => [
        value,
        computer?.counts[value] ?? 0,
        share(computer?.shares, value),
        ...(exact ? [share(exact.shares, value)] : []),
        tally?.counts[value] ?? 0,
      ]),
  }
}
