import { expect, test } from 'vitest'
import { percent, rateOf, shareOf } from './format'

test.each([
  [0, '0%'],
  [1e-300, '<1%'],
  [0.004, '<1%'],
  [0.543, '54%'],
  [0.996, '>99%'],
  [1 - Number.EPSILON, '>99%'],
  [1, '100%'],
])('a chance of %s reads %s', (chance, text) => expect(percent(chance)).toBe(text))

test('a rarity is never rounded away', () => {
  expect([0.041, 0.000404, 1e-17].map(rateOf)).toMatchObject([
    { rate: 'inHundred', count: 4 },
    { rate: 'oneIn', count: 2_500 },
    { rate: 'tiny' },
  ])
  expect([0, 0.001, 0.999].map((share) => shareOf(share).share)).toEqual([
    'inHundred',
    'few',
    'most',
  ])
})
