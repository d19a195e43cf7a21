// What is said about an experiment's chart.
import { item, sum } from '@shared/lists'
import { t } from '@shared/messages'
import { isComparison, isInPairs, type ClassExperiment } from '@shared/model/lab'
import { viewOf } from '../../../games/views'
import { dotList, number } from '../../../state/format'
import { saved } from '../../../state/saved.svelte'
import { answerOf, sideNames } from '../lessons'
import { scalesOf, type ChartData } from './chartData'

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

/** The answer in a sentence, once it has been revealed. */
export function conclusionOf(experiment: ClassExperiment): string {
  const { kind, exact, guess } = experiment
  if (!exact) return ''
  if (isComparison(experiment)) {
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
