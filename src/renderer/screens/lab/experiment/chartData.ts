import { item, range, sum } from '@shared/lists'
import { t } from '@shared/messages'
import { isInPairs, type ClassExperiment, type Figures, type Tally } from '@shared/model/lab'
import { viewOf } from '../../../games/views'
import { dotList, number, percent } from '../../../state/format'
import { saved } from '../../../state/saved.svelte'
import { reach } from '../../../ui/charts/bins'
import type { ChartTable } from '../../../ui/charts/Chart.svelte'
import { answerOf, outcomeName, sideNames } from '../lessons'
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

/** What each mark on the chart stands for. */
export function legendOf(chartData: ChartData) {
  const { experiment, computer } = chartData
  const { kind, groupId, results, exact } = experiment
  const [scale = 0, otherScale = scale] = scalesOf(chartData)
  const isOneScale = scale === otherScale
  const trials = computer[0]?.total ?? 0
  const who = saved.groups.find(({ id }) => id === groupId)?.name || t('experiment.us')
  const ours = { who, count: results.length }
  return {
    ours:
      results.length > 0 &&
      (isInPairs(experiment)
        ? t('lesson.goingFirst.ours', ours)
        : t(`${kind}.experiment.ours`, ours)),
    computer:
      trials > 0 &&
      t('experiment.computerKey', { trials, scale, isShrunk: isOneScale && trials > scale }),
    exact: exact && (isOneScale ? t('experiment.exactKey', { scale }) : t('experiment.maths')),
  }
}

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

/** The answer in a sentence, once it has been revealed. */
export function conclusionOf(experiment: ClassExperiment): string {
  const { kind, question, exact, guess } = experiment
  if (!exact) return ''
  if (question !== 'average') {
    const { vote, sentence } = answerOf(experiment, exact)
    return guess === null
      ? sentence
      : `${sentence} ${t('lesson.voted', { isRight: guess === vote })}`
  }
  const mean = number(item(exact, 0).mean, 1)
  return t(`${kind}.experiment.verdict`, { mean, guess: guess ?? 0, hasGuess: guess !== null })
}

/** How rare a result is on each side. Until the answer is out, only the class's results tell. */
export function rarityOf(experiment: ClassExperiment, value: number): string[] {
  const { kind, tallies, exact } = experiment
  const { rarity, better } = viewOf(kind).lab
  const lines = tallies.flatMap((tally, side) => {
    const [name, shares] = [sideNames(experiment)[side], exact?.[side]?.shares]
    const asGood =
      better === 'higher' ? tally?.counts.slice(value) : tally?.counts.slice(0, value + 1)
    const ours =
      tally &&
      t(`${kind}.experiment.asGood`, { value, count: sum(asGood ?? []), total: tally.total })
    const figure = shares ? rarity(shares, value) : ours
    return figure ? (name ? dotList(name, figure) : figure) : []
  })
  return exact ? lines : [[...lines, t('experiment.revealFirst')].join(' ')]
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
