import type { RaceEvent } from '@shared/games/race'
import { range } from '@shared/lists'
import { CLASSIC } from '@shared/games'
import { tumble } from '../beats'
import type { Beat, GameView } from '../view'
import Board from './Board.svelte'
import HowToPlay from './HowToPlay.svelte'
import { caption, cheers, describeRules, luckWords, narrate } from './narration'
import Poster from './Poster.svelte'
import RulesForm from './RulesForm.svelte'

function journey({ from, to, roll }: Extract<RaceEvent, { to: number }>): Beat[] {
  const way = Math.sign(to - from)
  const spaces = range(Math.abs(to - from), 1).map((step) => from + way * step)
  const question = {
    ask: 'Which space do you land on?',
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

export const raceView: GameView<'race'> = {
  ...{ Board, Poster, HowToPlay, RulesForm },
  ...{ narrate, caption, cheers, luckWords, describeRules },
  presets: { Classic: CLASSIC.race, 'Fair finish': { ...CLASSIC.race, finish: 'furthest' } },
  randomStarter: false,
  blurb: 'Hop to the end, and dare a chance on the way.',
  bestNames: { game: 'Fastest race', unit: 'turn' },

  beats({ game }, { event }) {
    if (!event || event.type === 'call') return []
    return [tumble(game.dice, event.type === 'verdict'), ...('to' in event ? journey(event) : [])]
  },

  sound({ frame: { event } }) {
    if (event?.type === 'verdict') return { name: event.right ? 'score' : 'slip' }
    return event?.type === 'chance' ? { name: 'survive', step: 3 } : null
  },
}
