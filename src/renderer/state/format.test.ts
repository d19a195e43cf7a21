import { expect, test } from 'vitest'
import { inHundred, oneIn, ordinal, percent } from './format'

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
  expect(oneIn(0.041, 'turn')).toBe('about 4 turns in 100')
  expect(oneIn(0.000404, 'turn')).toBe('about 1 turn in 2,500')
  expect(oneIn(1e-17, 'turn')).toBe('fewer than 1 turn in a billion')
  expect(inHundred(0.001, 'game')).toBe('fewer than 1 game in 100')
  expect(inHundred(0.999, 'game')).toBe('more than 99 games in 100')
})

test('ordinals', () => {
  expect([2, 3, 11, 21].map(ordinal)).toEqual(['2nd', '3rd', '11th', '21st'])
})
