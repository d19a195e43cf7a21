import type { Frame } from '@shared/frames'
import type { MudEvent } from '@shared/games/mud'
import { range, sum } from '@shared/lists'
import { t } from '@shared/messages'
import type { Sound } from '../../ui/sound'
import { tumble } from '../beats'
import type { Beat, Question, Scene } from '../view'
import { survivals } from './turn'

function questionFor({ points, scoring }: MudEvent): Question | undefined {
  if (points === 0) return undefined
  return {
    ask: t('mud.howManyPoints'),
    sum: scoring.length > 1 ? scoring.join(' + ') : null,
    answer: points,
    dice: scoring.map((face, die) => ({
      face,
      counts: range(face, sum(scoring.slice(0, die)) + 1),
    })),
  }
}

export function beats({ game }: Scene<'mud'>, { event }: Frame<'mud'>): Beat[] {
  if (!event) return []
  return [
    tumble(game.dice, event.faces.length === 1),
    { stage: 'landed', time: event.stuck.includes(true) ? 550 : 150, question: questionFor(event) },
  ]
}

export function sound(scene: Scene<'mud'>): Sound | null {
  const { event } = scene.frame
  if (!event) return null
  if (event.stuck.includes(true)) return { name: 'splat' }
  return event.faces.length > 1
    ? { name: 'score' }
    : { name: 'survive', step: survivals(scene, event.turn) }
}
