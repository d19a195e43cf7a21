import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { lasting } from '@shared/games/mud'
import { range, sum } from '@shared/lists'
import { randomGame } from '../../testing/randomGame'
import { chanceBelow } from '../distribution'
import { frameAt, luckOf } from '../frames'
import { replay } from '../replay'
import { openingChances } from '../summary'
import { chances } from './odds'
import { outlook } from './outlook'

const to = (target, rules = {}) => lasting({ ...CLASSIC.mud, ...rules }, { target })
const outcomes = ({ win, draw }) => [...win, draw]

test.each([
  [100, 0.003384569367],
  [500, 0.001503736643],
])('two players to %i draw as often as is known', (target, draw) => {
  expect(openingChances({ kind: 'mud', rules: to(target) }, 2).draw).toBeCloseTo(draw, 11)
})

test.each([
  ['classic', to(500)],
  ['the slowest', to(500, { dice: 1, stuckFaces: [4, 5, 6] })],
  ['only even totals', to(333, { dice: 2, stuckFaces: [1, 3, 5] })],
  ['the highest turns', to(500, { dice: 10, stuckFaces: [1], scoring: 'gentle' })],
])('far from the target, chances equal those after the last die is thrown: %s', (_, rules) => {
  const setup = { rules, seats: 3 }
  for (const totals of [
    [0, 0, 0],
    [190, 222, 256],
    [300, 326, 4],
  ]) {
    const state = { turn: 1, totals, free: 1, points: 0 }
    const next = range(6, 1).map((face) =>
      rules.stuckFaces.includes(face)
        ? { ...state, turn: 2, free: rules.dice }
        : { ...state, points: face },
    )
    const after = next.map((state) => outcomes(chances(setup, state)))
    expect(outcomes(chances(setup, state))).toEqual(
      range(4).map((outcome) => expect.closeTo(sum(after.map((all) => all[outcome])) / 6, 11)),
    )
  }
})

test('the longest lead leaves every result possible', () => {
  const state = { turn: 2, totals: [499, 0], free: 5, points: 0 }
  const { win, draw } = chances({ rules: to(500), seats: 2 }, state)
  expect(win[0]).toBeLessThan(1)
  expect(Math.min(win[1], draw)).toBeGreaterThan(0)
})

test('luck compares a total with all others after as many turns', () => {
  const game = randomGame(4, { rules: to(100) })
  const { scores, state } = frameAt(replay(game), game.inputs.length)
  const uncut = outlook(CLASSIC.mud, state.turn / 2)
  expect(luckOf(game).betterThan).toEqual(
    scores.map((score) => expect.closeTo(chanceBelow(uncut, Math.min(score, 100)), 12)),
  )
  const { turnsToFinish, turnsTaken } = luckOf(game)
  const turns = state.turn / 2
  expect(turnsTaken).toEqual(scores.map((score) => (score >= 100 ? turns : null)))
  expect(sum(turnsToFinish.slice(turns + 1))).toBeCloseTo(chanceBelow(uncut, 100), 12)
})

test('a thousand rounds without a point still have chances and luck', () => {
  const stuck = { faces: [2] }
  const inputs = [...Array(2000).fill(stuck), ...Array(4).fill({ faces: [6] }), stuck, stuck]
  const game = { kind: 'mud', rules: to(20, { dice: 1 }), seats: ['a', 'b'], inputs }
  expect(frameAt(replay(game), 2000).chances).toEqual(frameAt(replay(game), 0).chances)
  expect(luckOf(game).distribution.at(-1)).toBe(1)
})
