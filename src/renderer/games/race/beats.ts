import type { Frame } from '@shared/frames'
import type { RaceEvent } from '@shared/games/race'
import { range } from '@shared/lists'
import { t } from '@shared/messages'
import type { Sound } from '../../ui/sound'
import { tumble } from '../beats'
import type { Beat, Scene } from '../view'

function journey({ from, to, roll }: Extract<RaceEvent, { to: number }>): Beat[] {
  const way = Math.sign(to - from)
  const spaces = range(Math.abs(to - from), 1).map((step) => from + way * step)
  const question = {
    ask: t('race.whichSpace'),
    sum: `${from} ${way > 0 ? '+' : '−'} ${spaces.length}`,
    answer: to,
    dice: [{ face: roll, counts: spaces }],
  }
  return [
    // A move cut short by space 0 would make a sum that does not match its die.
    { stage: 'landed', time: 450, question: spaces.length === roll ? question : undefined },
    ...spaces.map((space, step): Beat => ({
      stage: 'hop',
      time: 280,
      space,
      sound: { name: 'hop', step: way * step },
    })),
  ]
}

export function beats({ game }: Scene<'race'>, { event }: Frame<'race'>): Beat[] {
  if (!event || event.type === 'call') return []
  return [tumble(game.dice, event.type === 'verdict'), ...('to' in event ? journey(event) : [])]
}

export function sound({ frame: { event } }: Scene<'race'>): Sound | null {
  if (event?.type === 'verdict') return { name: event.right ? 'score' : 'slip' }
  return event?.type === 'chance' ? { name: 'survive', step: 3 } : null
}
