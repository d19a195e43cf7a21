import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { SEED } from '../../testing/games'
import { checkDice } from './diceCheck'

test.each([
  [[0, 0, 0, 0, 0, 0], 0, 'too-few'],
  [[29, 0, 0, 0, 0, 0], 145, 'too-few'],
  [[12, 8, 10, 10, 11, 9], 1, 'fair'],
  [[20, 8, 8, 8, 8, 8], 12, 'uneven'],
  [[25, 7, 7, 7, 7, 7], 27, 'very-uneven'],
])('%j', (counts, chiSquare, verdict) => {
  expect(checkDice(counts)).toMatchObject({ chiSquare: expect.closeTo(chiSquare), verdict })
})

// The chances are from the closed form, erfc(√(x/2)) + √(2x/π) · e^(−x/2) · (1 + x/3).
test.each([
  [[10, 10, 10, 10, 10, 10], 1],
  [[12, 8, 10, 10, 11, 9], 0.962565773247],
  [[20, 8, 8, 8, 8, 8], 0.034787780506],
  [[25, 7, 7, 7, 7, 7], 0.000057042457],
  [[6000, 0, 0, 0, 0, 0], 0],
])('fair dice are as uneven as %j with chance %d', (counts, chance) => {
  expect(checkDice(counts).chance).toBeCloseTo(chance, 10)
})

test('fair dice pass the test, and stay in the band, about 19 times in 20', () => {
  const generator = xoroshiro128plus(SEED)
  const checks = range(4000).map(() => {
    const counts = [0, 0, 0, 0, 0, 0]
    for (let die = 0; die < 600; die++) counts[uniformInt(generator, 0, 5)]++
    return checkDice(counts)
  })
  const share = (holds) => checks.filter(holds).length / checks.length
  const inBand = ({ counts, band }) => counts.every((n) => n >= band.low && n <= band.high)
  expect(Math.abs(share(({ verdict }) => verdict === 'fair') - 0.95)).toBeLessThan(0.015)
  // Whole-number edges and the six-way allowance both widen the band a little.
  expect(share(inBand)).toBeGreaterThan(0.94)
  expect(share(inBand)).toBeLessThan(0.975)
})
