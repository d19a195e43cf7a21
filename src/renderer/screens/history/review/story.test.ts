import { expect, test } from 'vitest'
import { framesOf } from '../../../../main/engine/frames'
import { CASES } from '../../../../main/testing/games'
import { lowestPoint, turningPoints, turnsOf } from './story'

const [mud, race] = CASES.map(framesOf)

test('the classic Mud game has its turning points, lowest point and turns', () => {
  const swings = turningPoints(mud).map(({ at, change }) => [at, Math.round(change * 100)])
  expect(swings).toEqual([
    [3, 11],
    [26, -11],
    [27, -10],
  ])
  expect(lowestPoint(mud, 0).chances.win[0]).toBeCloseTo(0.24, 2)
  expect(turnsOf(mud).map(({ gain }) => gain)).toEqual([10, 20, 30, 0, 38, 4])
})

test('a chance is one turn, and its guess turns nothing', () => {
  expect(turnsOf(race)[3]).toEqual({ seat: 1, from: 3, to: 6, gain: -3 })
  expect(turningPoints(race.slice(0, 1))).toEqual([])
  expect(turningPoints(race).map(({ at }) => race[at].event.type)).not.toContain('guess')
})
