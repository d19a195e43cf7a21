import type { MudEvent } from '@shared/games/mud'
import { range, sum } from '@shared/lists'
import { CLASSIC } from '@shared/games'
import { tumble } from '../beats'
import type { GameView, Question } from '../view'
import Board from './Board.svelte'
import HowToPlay from './HowToPlay.svelte'
import Log from './Log.svelte'
import { caption, cheers, describeRules, luckWords, narrate } from './narration'
import Poster from './Poster.svelte'
import RulesForm from './RulesForm.svelte'
import Scorecard from './Scorecard.svelte'
import { scoringFaces, survivals } from './turn'

function questionFor(event: MudEvent): Question | undefined {
  if (event.points === 0) return undefined
  const faces = scoringFaces(event)
  return {
    ask: 'How many points?',
    sum: faces.length > 1 ? faces.join(' + ') : null,
    answer: event.points,
    dice: faces.map((face, die) => ({ face, counts: range(face, sum(faces.slice(0, die)) + 1) })),
  }
}

export const mudView: GameView<'mud'> = {
  ...{ Board, Scorecard, Log, Poster, HowToPlay, RulesForm },
  ...{ narrate, caption, cheers, luckWords, describeRules },
  presets: {
    Classic: CLASSIC.mud,
    Gentle: { ...CLASSIC.mud, scoring: 'gentle' },
    Quick: { ...CLASSIC.mud, turns: 1 },
  },
  randomStarter: true,
  blurb: 'Keep throwing until every die is stuck.',
  bestNames: { turn: 'Best turn', game: 'Best game', unit: 'point' },

  beats: ({ game }, { event }) =>
    event
      ? [
          tumble(game.dice, event.faces.length === 1),
          {
            stage: 'landed',
            time: event.stuck.includes(true) ? 550 : 150,
            question: questionFor(event),
          },
        ]
      : [],

  sound(scene) {
    const { event } = scene.frame
    if (!event) return null
    if (event.stuck.includes(true)) return { name: 'splat' }
    return event.faces.length > 1
      ? { name: 'score' }
      : { name: 'survive', step: survivals(scene, event.turn) }
  },
}
