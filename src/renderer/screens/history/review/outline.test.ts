import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { KINDS } from '@shared/games'
import { framesOf } from '../../../../main/engine/frames'
import { anyGame, SEED } from '../../../../main/testing/games'
import { story as mud } from '../../../games/mud/story'
import { story as race } from '../../../games/race/story'
import { participant, sceneOf } from '../../../testing/table'
import { outlineOf } from './outline'
import { turningPoints } from './story'

const STORIES = { mud, race }
const outline = (kind, inputs, rules) =>
  outlineOf(sceneOf(kind, inputs, { rules }), STORIES[kind]).join(' ')
const TEN = '22246 46 25'

test.each([
  ['', 'No dice have been rolled yet. Mia goes first.'],
  [TEN, 'It is round 1, and Mia leads by 10 points. Now it’s Dad’s turn.'],
  [`${TEN} 22222 22222`, 'It is round 2, and Mia leads by 10 points. Dad needs 11 to win.'],
  [`22222 ${TEN} 22222`, 'Dad is sure to win, and only round 2 is left to finish.'],
  [
    `${TEN} 22222 22222 ${TEN}`,
    'Mia led by 10 points after round 1, but it did not last. Dad needed 11 points in the last turn, and scored 10 for a draw.',
  ],
  ['22222 22222 22222 22222', 'The scores were level after every round.'],
  [
    `22222 ${TEN} 66666 22222 22222`,
    'Mia scored 30 points in round 2, and stayed ahead from then on. Dad needed 21 points in the last turn, but scored nothing.',
  ],
  [
    `22222 ${TEN} 22222 22222`,
    'Dad was ahead after every round. The winner’s best turn scored 10 points, in round 1. Dad scored nothing in the last turn, but won with a total of 10.',
  ],
])('Mud after "%s"', (inputs, words) => {
  expect(outline('mud', inputs, { turns: 2 })).toContain(words)
})

test.each([
  ['5 4 5 5', 'first', 'Mia got home in round 2. Dad still had just one space to go.'],
  ['5 5 4 4 1 5', 'first', 'Dad then reached space 14, but the first one home wins.'],
  ['5 5 4 4 1 5', 'furthest', 'Mia got home first, in round 3, but Dad went further, to space 14'],
  ['5 5 4 4 5 1', 'furthest', 'finished on space 14, ahead of Dad on space 10.'],
  ['5 5 5 5', 'furthest', 'Mia and Dad got home in round 2, and finished level on space 10.'],
  ['5 4 4 4 1 5', 'first', 'Mia was overtaken only after getting home.'],
  ['5 4 4 4 1 2', 'first', 'Mia was ahead or level after every round.'],
  ['6 odd 1 1 4 1', 'first', 'The winner had to guess once, and was right.'],
  ['5 5 5', 'first', 'Mia is sure to win'],
])('a race to 10 after "%s", %s', (inputs, finish, words) => {
  expect(outline('race', inputs, { spaces: 10, finish })).toContain(words)
})

test('a draw between two of three is told of those two', () => {
  const rules = { dice: 1, stuckFaces: [2], turns: 2, scoring: 'classic' }
  const told = (inputs) => outlineOf(sceneOf('mud', inputs, { rules, seats: 3 }), mud).join(' ')
  expect(told('3 2 1 2 4 2 3 2 5 2 2')).toBe(
    'Mia led Dad by 2 points after round 1, but it did not last. Mia and Dad finished level, with 6 points each.',
  )
  expect(told('3 2 3 2 4 2 3 2 3 2 2')).toContain('Mia and Dad were level after every round.')
})

test.each(KINDS)('any game of %s is told in a few sentences, wherever it stops', async (kind) => {
  const property = fc.property(anyGame(kind), fc.nat(), (game, pick) => {
    const frames = framesOf(game)
    const players = game.seats.map((id) => participant(`Player ${id}`))
    const upTo = (at) => ({ game, players, past: frames.slice(0, at + 1), frame: frames[at] })
    const tellings = [
      ...[pick % frames.length, frames.length - 1].map((at) => outlineOf(upTo(at), STORIES[kind])),
      ...turningPoints(frames).map(({ at }) => STORIES[kind].recall(upTo(at))),
    ]
    for (const sentences of tellings)
      expect(sentences.join(' ')).toMatch(/^([A-Z\d][\w ,:’“”%<]+\. ?){2,4}$/)
  })
  await fc.assert(property, { seed: SEED, numRuns: 20 })
})
