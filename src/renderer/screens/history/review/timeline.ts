import { item, range } from '@shared/lists'
import { t } from '@shared/messages'
import type { Frame } from '@shared/model/frames'
import { percent } from '../../../state/format'
import { roundUp } from '../../../ui/charts/bins'
import type { ChartTable } from '../../../ui/charts/Chart.svelte'
import { throwFrames, type Turn } from './story'

/** Some rounds in a row, counted from 1, with the frames before and after them. */
export interface Stretch {
  first: number
  last: number
  from: number
  to: number
}

const MOST_THROW_ROWS = 200

/** The game's rounds: singly, or in twos, fives, tens and so on where there are more than `most`. */
export function stretchesOf(turns: Turn[], seats: number, most = Infinity): Stretch[] {
  const rounds = Math.ceil(turns.length / seats)
  const size = roundUp(rounds / most)
  return range(Math.ceil(rounds / size)).map((index) => {
    const own = turns.slice(index * size * seats, (index + 1) * size * seats)
    return {
      first: index * size + 1,
      last: Math.min(rounds, (index + 1) * size),
      from: item(own, 0).from,
      to: item(own, -1).to,
    }
  })
}

/** About `most` evenly spaced frames, plus the last, and each in `kept` with the one before it. */
export function thinned(frames: Frame[], most: number, kept: number[]): Frame[] {
  const step = Math.ceil(frames.length / most)
  const wanted = new Set([frames.length - 1, ...kept.flatMap((at) => [at - 1, at])])
  return frames.filter(({ at }) => at % step === 0 || wanted.has(at))
}

/** The chances after each throw or, in a long game, after each round. */
export function chanceTable(frames: Frame[], turns: Turn[], names: string[]): ChartTable {
  const throws = throwFrames(frames)
  const isLong = throws.length - 1 > MOST_THROW_ROWS
  const roundEnds = [0, ...stretchesOf(turns, names.length).map(({ to }) => to)]
  const shown = isLong ? roundEnds.map((at) => item(frames, at)) : throws
  return {
    columns: [isLong ? t('charts.round') : t('review.throw'), ...names, t('common.draw')],
    rows: shown.map(({ chances }, number) => [
      number || t('review.start'),
      ...[...chances.win, chances.draw].map((chance) => percent(chance, 1)),
    ]),
  }
}
