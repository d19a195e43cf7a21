import type { MudEvent } from '@shared/games/mud'
import { item, range, sum } from '@shared/lists'
import { say, t } from '@shared/messages'
import type { Frame } from '@shared/model/frames'
import type { SumLevel } from '@shared/model/player'
import { spoken, tumble, type Beat, type Question, type Scene } from '../view'
import { survivals } from './turn'

/** Three numbers in a row, with the answer in a place that changes from throw to throw. */
const choicesAround = (answer: number, at: number) =>
  range(3, Math.max(1, answer - ((answer + at) % 3)))

function questionFor(
  { frame }: Scene<'mud'>,
  { seat, scoring, points }: MudEvent,
  level: SumLevel,
): Question {
  const start = level === 'total' ? item(frame.scores, seat) : 0
  const terms = start > 0 ? [start, ...scoring] : scoring
  const isSum = level !== 'count' && terms.length > 1
  return {
    ask: start > 0 ? t('mud.whatTotal') : isSum ? t('mud.howManyPoints') : t('mud.howManyPips'),
    spoken: isSum
      ? t('spoken.whatIs', { terms: { allOf: terms.map(spoken) } })
      : t('mud.spoken.countPips'),
    dice: isSum || level === 'count' ? undefined : t('mud.dieShows', { face: points }),
    sum: isSum ? terms.map(say).join(' + ') : null,
    answer: start + points,
    by: level === 'count' ? { choices: choicesAround(points, frame.at) } : 'keypad',
    steps: scoring.map((face, die) => range(face, start + sum(scoring.slice(0, die)) + 1)),
    stepLabel: level === 'count' ? t('mud.countADie') : undefined,
    help: start > 0 ? t('mud.countOn', { start }) : t('mud.countAlong'),
  }
}

const sinking = ({ endsTurn }: MudEvent): Beat[] => [
  { stage: 'sink', time: 420 },
  { stage: 'splash', time: 320, sound: { name: 'splat' } },
  { stage: 'spatter', time: endsTurn ? 900 : 420 },
]

function scoring(scene: Scene<'mud'>, event: MudEvent, level: SumLevel | null): Beat[] {
  const isLastDie = event.faces.length === 1
  const step = survivals(scene, event.turn) + 1
  return [
    ...(level ? [{ stage: 'ask', time: 0, question: questionFor(scene, event, level) }] : []),
    { stage: 'score', time: 800, sound: isLastDie ? { name: 'survive', step } : { name: 'score' } },
  ]
}

export function beats(
  scene: Scene<'mud'>,
  { event }: Frame<'mud'>,
  level: SumLevel | null,
): Beat[] {
  if (!event) return []
  const sticks = event.stuck.includes(true)
  return [
    tumble(scene.game.dice, event.faces.length === 1),
    { stage: 'landed', time: sticks ? 450 : 150 },
    ...(sticks ? sinking(event) : []),
    ...(event.points > 0 ? scoring(scene, event, level) : []),
  ]
}
