import { item, sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import {
  most,
  streak,
  type Achievements,
  type RecordEntries,
  type Highlight,
  type Moment,
} from '../moments'

type Throw = Moment<'mud'>

const STAIRCASES = [
  [1, 2, 3, 4, 5],
  [2, 3, 4, 5, 6],
]

const stuckDice = ({ event }: Throw) => event.stuck.filter(Boolean).length

const throwsInTurn = (last: Throw) => streak(last, ({ event }) => event.turn === last.event.turn)

/** A die is the last only if there were others. */
const lastDieSurvivals = (last: Throw) =>
  streak(last, ({ event, rules }) => rules.dice > 1 && event.faces.length === 1 && !event.endsTurn)

export const stickers: Achievements<'mud'>['stickers'] = {
  mudBath: ({ event }) => event.endsTurn && event.turnScore === 0,
  fiveClean: ({ event }) => event.faces.length >= 5 && !event.stuck.includes(true),
  lastDie: (moment) => lastDieSurvivals(moment) >= 4,
  allStuck: ({ event }) => event.endsTurn && event.faces.length >= 3,
  bigTurn: ({ event }) => event.turnScore >= 40,
  longTurn: (moment) => throwsInTurn(moment) >= 12,
  comeback: ({ comeback }) => comeback >= 10,
  staircase: ({ event: { faces } }) =>
    faces.length >= 5 && STAIRCASES.some((steps) => steps.every((step) => faces.includes(step))),
  owlEyes: ({ event: { faces } }) => faces.length === 2 && sum(faces) === 2,
  fourAlike: ({ event: { faces } }) =>
    faces.length >= 4 && faces.some((face) => faces.filter((other) => other === face).length >= 4),
  hundred: ({ event, scores }) => item(scores, event.seat) >= 100,
}

export function highlights(throws: Throw[], hasWon: boolean): Highlight[] {
  const times = most(throws, lastDieSurvivals)
  const behind = hasWon ? most(throws, ({ comeback }) => comeback) : 0
  const turn = most(throws, ({ event }) => event.turnScore)
  const points = most(throws, ({ event }) => event.points)
  const longest = most(throws, throwsInTurn)
  const splash = most(throws, stuckDice)
  const muddy = sum(throws.map(stuckDice))
  return [
    { phrase: phrase('mud.highlight.lastDie', { times }), merit: (times - 1) / 3 },
    { phrase: phrase('mud.highlight.comeback', { behind }), merit: behind / 10 },
    { phrase: phrase('mud.highlight.turn', { points: turn }), merit: turn / 30 },
    { phrase: phrase('mud.highlight.throw', { points }), merit: points / 24 },
    { phrase: phrase('mud.highlight.longTurn', { throws: longest }), merit: (longest - 3) / 9 },
    { phrase: phrase('mud.highlight.splash', { dice: splash }), merit: (splash - 1) / 5 },
    { phrase: phrase('mud.highlight.muddy', { dice: muddy }), merit: Number.EPSILON },
  ]
}

export const bestGame = 'highest'

export function recordEntries(throws: Throw[]): RecordEntries {
  const turns = throws.flatMap(({ event }) => (event.endsTurn ? event.turnScore : []))
  return { turn: Math.max(...turns), game: sum(turns) }
}
