import { expect, test } from 'vitest'
import { promptKey } from '@shared/model/python'
import { typistFor } from './typist'

const typist = (literals = [], answers = []) =>
  typistFor({ seed: 0, numbers: { turns: 3, spaces: 20 }, answers, literals })

/** The last line is the prompt, and any others were printed above it. */
function typedAt(text, literals?) {
  const [prompt, above] = text.split('\n').reverse()
  const hasWords = /[a-z]/i.test(prompt)
  return typist(literals)(hasWords ? prompt : `${above} ${prompt}`, text, hasWords, false)
}

test.each([
  ['Enter name of player 1: ', 'Ana'],
  ['Player 2: ', 'Ana'],
  ['Username 1: ', 'Ana'],
  ['First player: ', 'Ana'],
  ['What should I call you? ', 'Ana'],
  ['List the runners, separated by commas: ', 'Ana,Ben'],
  ['How many are playing? ', '2'],
  ['Enter = roll ', ''],
  ['A for even, B for odd: ', 'b'],
  ['Who is playing?\n', 'Ana'],
  ['How many players (2-6)? ', '2'],
  ['How many rounds? ', '3'],
  ['Ana, press Enter to roll', ''],
  ['Press ENTER to roll, or q to quit: ', ''],
  ['Score: 12\n', ''],
  ["Type 'r' to roll: ", 'r'],
  ['Roll again? (y/n) ', 'y'],
  ['Ready? yes or no ', 'yes'],
  ['Do you want to see the rules? (Y/N) ', 'n'],
  ['Play again? (y/n) ', 'n'],
  ['Would you like to play again? ', 'no'],
  ["Ana's guess, odd or even? ", 'odd'],
  ['Chance! (o/e): ', 'o'],
  ['(o)dd or (e)ven? ', 'o'],
  ['1 for odd, 2 for even: ', '1'],
  ['1. Even\n2. Odd\nChoice: ', '2'],
  ['Will it be even? (y/n) ', 'n'],
  ['Will the next roll be odd or even?\n> ', 'odd'],
  ['1) Play  2) Rules  3) Quit\nChoice: ', '1'],
  ['Favourite colour? ', undefined],
])('%j is answered with %j', (prompt, answer) => {
  expect(typedAt(prompt)).toBe(answer)
})

test('an answer is spelt as the program looks for it', () => {
  expect(typedAt('Odd or even? ', ['Odd', 'Even'])).toBe('Odd')
  expect(typedAt('Odd or even? ', ['O', 'E'])).toBe('O')
  expect(typedAt('Odds or evens? ', ['evens'])).toBe('odds')
  expect(typedAt('A for odd, B for even: ', ['A', 'B'])).toBe('A')
  expect(typedAt('Play again? ', ['Y', 'N'])).toBe('N')
})

test('names differ, guesses vary, and a menu that comes back is left', () => {
  const type = typist()
  expect([1, 2].map(() => type('Name: ', '', true, false))).toEqual(['Ana', 'Ben'])
  expect([1, 2].map(() => type('Odd or even? ', '', true, true))).toEqual(['odd', 'even'])
  expect(type('2. Quit > ', '1. Play\n2. Quit\n> ', false, true)).toBe('2')
})

test("the user's answer serves the same prompt in every round, for either player", () => {
  const type = typist([], [{ key: promptKey('Round 1: shall we, Ana? '), answer: 'yes' }])
  expect(type('Round 3: shall we, Ben? ', '', true, true)).toBe('yes')
})
