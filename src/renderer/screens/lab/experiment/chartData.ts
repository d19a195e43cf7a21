import { item, range } from '@shared/lists'
import { t } from '@shared/messages'
import { isInPairs, type ClassExperiment, type Figures, type Tally } from '@shared/model/lab'
import { viewOf } from '../../../games/views'
import { dotList, number, percent } from '../../../state/format'
import { reach } from '../../../ui/charts/bins'
import type { ChartTable } from '../../../ui/charts/Chart.svelte'
import { outcomeName, sideNames } from '../lessons'
import { usualWidth } from './columns'

/** All that the chart, the figures and the printed sheet are drawn from. */
export interface ChartData {
  experiment: ClassExperiment
  /** By side, or empty before the first trial. */
  computer: Tally[]
}

const FEW_RESULTS = 10
/** The scale used with few results, where bars at the true scale would be too low to read. */
const FEW_SCALE = 20

/** By side, the number of results that the bars are scaled to: the class's, unless that is small. */
export function scalesOf({ experiment, computer }: ChartData): number[] {
  const { tallies } = experiment
  const most = Math.max(...tallies.map((tally) => tally?.total ?? 0))
  if (most === 0) return tallies.map(() => Math.max(FEW_SCALE, computer[0]?.total ?? 0))
  const isFew = most < FEW_RESULTS && !isInPairs(experiment)
  return tallies.map((tally) => (isFew ? FEW_SCALE : (tally?.total ?? most)))
}

export const widthOf = (experiment: ClassExperiment): number =>
  experiment.columnWidth ?? usualWidth(experiment, viewOf(experiment.kind).lab.columnWidth)

export const axisOf = (experiment: ClassExperiment): string =>
  t(isInPairs(experiment) ? 'lesson.goingFirst.axis' : `${experiment.kind}.experiment.axis`)

/** One figure of one side, from the class, the computer and maths, as far as each is known. */
export function rowOf(
  { experiment, computer }: ChartData,
  name: string,
  figure: (figures: Figures) => string,
  side = 0,
) {
  const [us, theirs, maths] = [experiment.tallies, computer, experiment.exact ?? []].map(
    (sides) => {
      const figures = sides[side]
      return figures ? figure(figures) : undefined
    },
  )
  return { name, us, computer: theirs, maths }
}

/** The figures that answer the lesson's question. */
export function headlineRows(chartData: ChartData) {
  const { experiment } = chartData
  if (isInPairs(experiment)) {
    return range(experiment.usual.high + 1).map((value) =>
      rowOf(chartData, outcomeName(value), ({ shares }) => percent(shares[value] ?? 0)),
    )
  }
  const names = experiment.other ? sideNames(experiment) : [t('lab.mean')]
  return names.map((name, side) => rowOf(chartData, name, ({ mean }) => number(mean, 1), side))
}

/** A row for every usual value, and for each higher one that came up. */
export function tableOf({ experiment, computer }: ChartData): ChartTable {
  const { tallies, exact, usual, other } = experiment
  const listed = Math.max(usual.high + 1, ...(exact ?? []).map(({ shares }) => reach(shares)))
  const seen = [...tallies, ...computer].map((tally) => tally?.counts ?? [])
  const values = range(Math.max(listed, ...seen.map(({ length }) => length)))
  const rounded = (shares?: number[]) => shares?.map((share) => Number(share.toFixed(8)))
  const series = tallies.flatMap((tally, side) =>
    [
      { name: t('lab.trials'), byValue: computer[side]?.counts },
      { name: t('lab.simulatedShare'), byValue: rounded(computer[side]?.shares) },
      ...(exact ? [{ name: t('lab.exactShare'), byValue: rounded(exact[side]?.shares) }] : []),
      { name: t('experiment.ourCount'), byValue: tally?.counts },
    ].map(({ name, byValue }) => ({
      name: other ? dotList(item(sideNames(experiment), side), name) : name,
      byValue,
    })),
  )
  return {
    columns: [axisOf(experiment), ...series.map(({ name }) => name)],
    rows: values
      .filter((value) => value < listed || seen.some((counts) => counts[value]))
      .map((value) => [
        isInPairs(experiment) ? outcomeName(value) : value,
        ...series.map(({ byValue }) => byValue?.[value] ?? 0),
      ]),
  }
}
