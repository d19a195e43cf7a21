import { expect, test } from 'vitest'
import { range, sum } from '@shared/lists'
import { blocksOf } from './paper'

const evenly = (first, count) => [...range(first).fill(0), ...range(count).fill(1 / count)]

test.each([
  [0, 1],
  [0, 40],
  [4, 13],
  [300, 900],
])('every result has one column, for results from %i that take %i values', (first, count) => {
  const blocks = blocksOf(evenly(first, count))
  expect(blocks.map(({ first }) => first)).toEqual([
    0,
    ...blocks.slice(0, -1).map(({ last }) => last + 1),
  ])
  expect(blocks.at(-1).last).toBe(Infinity)
  expect(sum(blocks.map(({ share }) => share))).toBeCloseTo(1, 9)
})

test('columns have a round width, and begin where the results do', () => {
  const lasts = (shares) => blocksOf(shares).map(({ last }) => last)
  expect(lasts(evenly(0, 36))).toEqual([4, 9, 14, 19, 24, 29, 34, Infinity])
  expect(lasts(evenly(20, 14))).toEqual([21, 23, 25, 27, 29, 31, 33, Infinity])
})
