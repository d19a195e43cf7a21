import { expect, test } from 'vitest'
import { sceneOf } from '../../testing/table'
import { caption, narrate } from './narration'

const narrated = (...args) => Object.values(narrate(sceneOf('race', ...args))).join(' / ')

test.each([
  ['4', 'Mia hops forward: 0 + 4 = 4 / Now it’s Dad’s turn.'],
  [
    '4 1 6',
    'Mia rolled a 6. Time to guess! / Odd or even? Guess right and you hop to 10. Guess wrong and you end up on 0.',
  ],
  ['3 odd', 'Mia guesses odd'],
  ['3 odd 5', '5 is odd: Mia hops to 3 / The guess was “odd”.'],
  ['3 odd 2', '2 is even: Mia stays on 0'],
  ['5 1 3 even 1', '1 is odd: Mia goes back to 2'],
])('after "%s"', (inputs, words) => expect(narrated(inputs)).toContain(words))

test.each([
  ['4 1 6 odd 2', 'Mia goes back to 0.'],
  ['4 1 3 odd 2', 'Mia goes back 3 spaces.'],
])('a slide after "%s" is told by how far it really goes', (inputs, words) => {
  expect(narrated(inputs, { stage: 'landed' })).toContain(words)
})

test('a tumbling die is told the same way, whatever it will show', () => {
  expect(narrated('3 odd 1', { stage: 'tumble' })).toBe(narrated('3 odd 2', { stage: 'tumble' }))
  expect(narrated('3', { stage: 'tumble' })).toBe(narrated('4', { stage: 'tumble' }))
})

test('the first home has won, unless the furthest wins and they can be caught', () => {
  const captionUnder = (finish) =>
    caption(sceneOf('race', '5 5 5', { rules: { spaces: 10, finish } }))
  expect(captionUnder('first')).toBe('Mia has won · finishing the round')
  expect(captionUnder('furthest')).toBe('Last round')
})
