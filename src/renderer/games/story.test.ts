import { expect, test } from 'vitest'
import { sceneOf } from '../testing/table'
import { story as mud } from './mud/story'
import { story as race } from './race/story'
import { stakesAt } from './story'

const stakesOf = (scene) => stakesAt(scene, { mud, race }[scene.game.kind])
const stakes = (...args) => stakesOf(sceneOf(...args)).join(' ')
const TEN = '22246 46 25'

test.each([
  [TEN, {}, ''],
  [`${TEN} 22222`, {}, 'Last round!'],
  [`22222 ${TEN}`, {}, 'Last round! Mia needs 11 to take the lead.'],
  [`22222 ${TEN} 11346`, {}, 'Mia takes the lead!'],
  [`${TEN} 22222 22222`, {}, 'Dad needs 11 to win.'],
  [`${TEN} 22222 22222 22246 46`, {}, 'Dad needs 1 to win.'],
  [`${TEN} 22222 22222 11346`, {}, 'Dad has enough to win!'],
  [`${TEN} 22222 22222 11346 11346`, {}, ''],
  [`${TEN} 22222 22222 22222`, {}, ''],
  [`${TEN} 22222 22222 22222`, { seats: 3 }, 'Dad needs 11 to take the lead.'],
])('Mud after "%s" %j', (inputs, options, words) => {
  expect(stakes('mud', inputs, { rules: { turns: 2 }, ...options })).toBe(words)
})

test.each([
  ['', 'Mia needs 20 more to reach 20.'],
  [TEN, 'Dad needs 20 to win.'],
  ['66666', 'Mia has reached 20! Last round!'],
  ['22222 66666', 'Dad has enough to win!'],
  ['66666 22222', 'Dad needs 31 to win.'],
])('Mud to a target after "%s"', (inputs, words) => {
  const rules = { turns: undefined, target: 20 }
  expect(stakes('mud', inputs, { rules })).toBe(words)
})

test.each([
  ['2 1', 'first', ''],
  ['4 1', 'first', 'Mia needs a 6 and a right guess to get home.'],
  ['5 1 1 1', 'first', 'Mia needs a 4 or 5 to get home, or a 6 and a right guess.'],
  ['5 1 6', 'first', 'Mia needs a right guess to get home.'],
  ['5 1 6 odd', 'first', 'Mia needs an odd number to get home.'],
  ['5 1 3', 'first', ''],
  ['1 2 2', 'first', 'Mia takes the lead!'],
  ['5 5 5', 'first', ''],
  ['5 5 5', 'furthest', 'Dad needs a 6 and a right guess to win.'],
  ['5 4 5', 'furthest', 'Dad needs a 6 and a right guess to draw.'],
  ['5 4 5 6', 'furthest', 'Dad needs a right guess to draw.'],
  ['5 2 5', 'furthest', ''],
])('a race to 10 after "%s", %s', (inputs, finish, words) => {
  expect(stakes('race', inputs, { rules: { spaces: 10, finish } })).toBe(words)
})

const TO_30 = { turns: undefined, target: 30 }

test.each([
  ['66661 11111', 'The roll scored 5, enough to reach 30.'],
  ['66661', 'The roll scored 25, enough to take the lead.'],
  ['11111 11111', 'The roll scored 5.'],
  [`${TEN} 11111`, 'The roll scored 5.'],
  [`${TEN} 11134`, 'The roll scored 10, enough to draw level.'],
  [`${TEN} 66666`, 'The roll scored 30, enough to win.'],
])('a throw is recalled with what it achieved: "%s"', (inputs, words) => {
  expect(mud.recall(sceneOf('mud', inputs, { rules: TO_30 })).at(-1)).toBe(words)
})

test.each([
  ['4 1 3 odd 1', 'Mia guessed “odd”, rolled a 1, and hopped to space 7.'],
  ['4 1 3 even 1', 'Mia guessed “even”, but rolled a 1, and slid back to space 1.'],
])('a guess is recalled with what came up: "%s"', (inputs, words) => {
  expect(race.recall(sceneOf('race', inputs)).at(-1)).toBe(words)
})

test('the need stays up while the dice tumble, and goes when they land or a sum is asked', () => {
  const during = (stage, faces) => sceneOf('mud', `${TEN} ${faces}`, { rules: { turns: 1 }, stage })
  for (const faces of ['66666', '22222'])
    expect(stakesOf(during('tumble', faces))).toEqual(['Dad needs 11 to win.'])
  expect(stakesOf(during('landed', '66666'))).toEqual([])
  expect(stakesOf(during('ask', '66666'))).toEqual([])
})
