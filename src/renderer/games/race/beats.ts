import type { RaceEvent } from '@shared/games/race'
import { range } from '@shared/lists'
import { say, t } from '@shared/messages'
import type { Frame } from '@shared/model/frames'
import type { SumLevel } from '@shared/model/player'
import { spoken, tumble, type Beat, type Question, type Scene } from '../view'

type Landing = Extract<RaceEvent, { to: number }>

function questionFor({ from, to, roll }: Landing, level: SumLevel): Question {
  const way = Math.sign(to - from)
  const isBack = way < 0
  const isCounting = level === 'count'
  const numbers = { from: spoken(from), roll: spoken(roll), isBack }
  return {
    ask: isCounting ? t('race.hopThere', { roll, isBack }) : t('race.whichSpace'),
    spoken: isCounting
      ? t('race.spoken.hopThere', { ...numbers, count: roll })
      : t('race.spoken.whichSpace', numbers),
    sum: isCounting ? null : `${say(from)} ${isBack ? '−' : '+'} ${say(roll)}`,
    answer: to,
    by: 'steps',
    steps: range(roll, 1).map((step) => [from + way * step]),
    stepLabel: t('race.hop'),
    help: t('race.countStones'),
  }
}

function journey(event: Landing, level: SumLevel | null): Beat[] {
  const steps = Math.abs(event.to - event.from)
  // No sum is asked for a move that stops at space 0, since it would not match the die.
  const question = level && steps === event.roll ? questionFor(event, level) : undefined
  const landed: Beat = { stage: 'landed', time: 400, question }
  if (event.to <= event.from) {
    return [
      landed,
      { stage: 'slide', time: 600 + 130 * steps, step: steps, sound: { name: 'slip' } },
    ]
  }
  const hop = (step: number): Beat => ({
    stage: 'hop',
    time: 300,
    step,
    sound: { name: 'hop', step },
  })
  return [landed, ...range(steps, 1).map(hop)]
}

export function beats(
  { game }: Scene<'race'>,
  { event, winners }: Frame<'race'>,
  level: SumLevel | null,
): Beat[] {
  if (!event || event.type === 'guess') return []
  const chance: Beat = { stage: 'landed', time: 250, sound: { name: 'survive', step: 3 } }
  // There are no stones to count beyond the house, and a game that is over has nothing to ask.
  const isAsked = 'to' in event && event.to < game.rules.spaces && !winners
  return [
    tumble(game.dice, event.type === 'verdict'),
    ...(event.type === 'verdict' ? [{ stage: 'settled', time: 1100 }] : []),
    ...('to' in event ? journey(event, isAsked ? level : null) : [chance]),
  ]
}
