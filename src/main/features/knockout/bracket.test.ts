import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { ENTRANTS, isBye } from '@shared/model/knockout'
import { SEED } from '../../testing/games'
import { bracketOf, matchCount, isClosed } from './bracket'

const SIZES = range(ENTRANTS.max - ENTRANTS.min + 1, ENTRANTS.min)
const fold = (size, ...meetings) =>
  bracketOf(
    size,
    range(matchCount(size)).map(() => true),
    meetings.map(([one, other, outcome]) => ({ between: [one, other], outcome })),
  )

test.each(SIZES)('%i are each drawn once, and every part has its share of byes', (size) => {
  const [first, ...later] = fold(size).rounds
  expect(first.flatMap(({ sides }) => sides)).toEqual(range(size))
  expect(first.filter(isBye)).toHaveLength(2 * first.length - size)
  expect(first.every(isBye) || later.flat().some(isBye)).toBe(false)
  for (let span = 1; span < first.length; span *= 2) {
    const byes = range(first.length / span).map(
      (part) => first.slice(part * span, (part + 1) * span).filter(isBye).length,
    )
    expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1)
  }
})

test.each(SIZES)('%i, playing in any order, leave one who never lost', async (size) => {
  const property = fc.property(fc.noBias(fc.gen()), (chance) => {
    const pick = (list) => list[chance(fc.nat, list.length - 1)]
    const tosses = range(matchCount(size)).map(() => pick([true, false]))
    const meetings = []
    const losers = []
    let bracket = bracketOf(size, tosses, meetings)
    while (bracket.champion === null) {
      const ready = bracket.rounds.flat().filter(({ order, winner }) => order && winner === null)
      const between = pick(ready).order
      expect(between.filter((place) => losers.includes(place))).toEqual([])
      const outcome = pick([...between, ...between, 'draw', { openGameId: 'game' }])
      if (between.includes(outcome)) losers.push(between.find((place) => place !== outcome))
      meetings.push({ between, outcome })
      bracket = bracketOf(size, tosses, meetings)
      expect(bracket.latest.index).toBe(meetings.length - 1)
    }
    expect([...losers, bracket.champion].sort((one, other) => one - other)).toEqual(range(size))
  })
  await fc.assert(property, { seed: SEED + size, numRuns: 3 })
})

test('each match has its own toss, and the other starts after a draw', () => {
  const orders = ({ rounds }) => rounds[0].map(({ order }) => order.join(' '))
  expect(orders(bracketOf(4, [true, false, true], []))).toEqual(['0 1', '3 2'])
  expect(orders(fold(4, [0, 1, 'draw'], [2, 3, 'draw'], [3, 2, 'draw']))).toEqual(['1 0', '2 3'])
})

test('a match closes once its winner plays on', () => {
  const semis = [
    [0, 1, 0],
    [2, 3, 3],
  ]
  const firstIsClosed = (bracket) => isClosed(bracket, bracket.rounds[0][0])
  expect(firstIsClosed(fold(4, ...semis))).toBe(false)
  expect(firstIsClosed(fold(4, ...semis, [0, 3, 'void']))).toBe(false)
  expect(firstIsClosed(fold(4, ...semis, [0, 3, { openGameId: 'game' }]))).toBe(true)
})

test('a later result counts only while its two reach each other', () => {
  expect(fold(3, [0, 1, 0], [0, 2, 2]).champion).toBe(2)
  expect(fold(3, [0, 1, 1], [0, 2, 2])).toMatchObject({ champion: null, latest: { index: 0 } })
})
