import { expect, test } from 'vitest'
import { range, sum } from '@shared/lists'
import { luckBars, luckTable } from './luck'

const farOut = range(9000).map((value) => (value >= 4000 && value < 5000 ? 0.001 : 0))

test('totals far from 0 are charted where they lie, in few bars', () => {
  const bars = luckBars({ shares: farOut, results: [4200, 4800] })
  expect(bars.length).toBeLessThanOrEqual(60)
  expect(bars[0].first).toBeGreaterThan(3950)
  expect(bars.at(-1).last).toBeLessThan(5050)
  expect(sum(bars.map(({ share }) => share))).toBeGreaterThan(0.995)
})

test('a freak result is on the chart, even past the end of the distribution', () => {
  const bars = luckBars({ shares: farOut, results: [0, 12_000] })
  expect(bars.length).toBeLessThanOrEqual(60)
  expect(bars[0].first).toBe(0)
  expect(bars.at(-1).last).toBeGreaterThanOrEqual(12_000)
})

test('the table says who is where, and claims no result for the unfinished', () => {
  const chart = { shares: [0, 0.5, 0.25, 0.25], results: [1, null, 1], openEnd: { least: 2 } }
  expect(luckTable(chart, luckBars(chart), ['Mia', 'Dad', 'Gran']).rows.slice(0, 3)).toEqual([
    ['1', '50.00%', 'Mia and Gran'],
    ['2', '25.00%', 'Dad (this or more)'],
    ['3', '25.00%', ''],
  ])
})
