import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { sampleMedian } from './distribution'

test.each([
  [[0, 0, 1, 1, 3, 21, 24, 26, 34, 61], 12],
  [[7], 7],
  [[0, 1], 0.5],
  [[0, 4, 9], 4],
  [[2, 5, 5, 9], 5],
])('the median of %j is %d', (sample, median) => {
  const counts = range(62).map((value) => sample.filter((each) => each === value).length)
  expect(sampleMedian(counts)).toBe(median)
})
