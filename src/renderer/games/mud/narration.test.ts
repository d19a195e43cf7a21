import { expect, test } from 'vitest'
import { sceneOf } from '../../testing/table'
import { cheers, describeRules, narrate } from './narration'

const narrated = (...args) => {
  const { headline, detail } = narrate(sceneOf('mud', ...args))
  return `${headline} / ${detail}`
}

test.each([
  ['', 'Mia goes first / Roll 5 dice. Watch out for 2s and 5s!'],
  [
    '36245',
    'A 2 and a 5 got stuck: no points / Any 2 or 5 spoils the whole roll. Mia has 3 dice left.',
  ],
  ['22134', 'Two 2s got stuck: no points'],
  [
    '22251',
    '4 dice got stuck: no points / Any 2 or 5 spoils the whole roll. Mia has one die left.',
  ],
  ['22246 46', '4 + 6 = 10 points! / Mia has 2 dice left.'],
  ['22221 1', 'The last die survives: +1 / Mia has 1 point this turn.'],
  ['22221 1 3 6', 'The last die survives for the 3rd time: +6'],
  ['22221 4 5', 'All stuck! Mia scored 4 this turn / A 5 ended the turn. Now it’s Dad’s turn.'],
])('after "%s"', (inputs, words) => expect(narrated(inputs)).toContain(words))

test('gentle scoring tells both what scored and what stuck', () => {
  expect(narrated('22256', { rules: { scoring: 'gentle' } })).toContain(
    '6 points! / 4 dice got stuck.',
  )
})

test('tumbling dice are told the same way, whatever they will show', () => {
  expect(narrated('22222', { stage: 'tumble' })).toBe(narrated('66666', { stage: 'tumble' }))
})

test('a best turn must beat the record, and this game’s earlier turns', () => {
  const bests = [{ turn: { value: 4 } }]
  const cheered = (inputs) => cheers(sceneOf('mud', inputs), bests).join()
  expect(cheered('22221 6 2')).toContain('Mia’s best turn ever!')
  expect(cheered('22221 4 2')).toBe('')
  expect(cheered('22221 6 2 22222 22221 6 2')).toBe('')
})

test('rules are summed up in the singular too', () => {
  expect(describeRules({ dice: 1, turns: 1, stuckFaces: [1, 4, 6], scoring: 'gentle' })).toBe(
    '1 die, 1 turn each, any 1, 4 or 6 gets stuck, gentle scoring',
  )
})
