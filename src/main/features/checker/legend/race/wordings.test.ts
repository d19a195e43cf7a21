import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { outcomeOf } from '../../../../testing/students/outcome'

const RACE = { kind: 'race', rules: { ...CLASSIC.race, spaces: 10 } }

/** Ana rolls two fives. Ben is right about a 3, and then rolls a 4. */
const raceWith = (chance, [a, b, c, d] = [5, 3, 10, 7].map((space) => `Now on ${space}`)) =>
  `Ana rolls 5 / ${a} / Ben rolls 3 / ${chance} / ${b} / Ana rolls 5 / ${c} / Ben rolls 4 / ${d} /
   Ana wins`

test.each([
  'Type 1 for odd or 2 for even: 2 / It is a 4',
  '1. Odd / 2. Even / Your choice: 2 / It is a 4',
  'Will it be odd? (y/n) n / It is a 4',
  '(o)dd or (e)ven: e / Roll 2: 4',
  'Odd or even? even / ⚃',
  'Ben said even and saw 4',
  'Odd or even? even / Rolling... 4',
  '1 for odd 2 for even 2 / It is a 4',
  'A for odd, B for even: B / It is a 4',
  'Odd or even? evn / Invalid, try again: even / Second die: 4',
  'Odd or even? even / Ooh, a 4!',
  'my_guess: even / second_roll: 4',
])('a chance that is shown as “%s”', (chance) => {
  expect(outcomeOf(RACE, raceWith(chance))).toBe('right')
  expect(outcomeOf(RACE, raceWith(chance.replace('4', '1').replace('⚃', '⚀')))).toMatch(
    'wrong, call',
  )
})

test.each([
  [['5 to go', '7 to go', '0 to go', '3 to go'], 'right'],
  [['5 to go', '6 to go', '0 to go', '2 to go'], 'wrong, call 6'],
  [['At 0 + 5 = 5', 'At 0 + 4 = 4', 'At 5 + 5 = 10', 'At 4 + 4 = 8'], 'wrong, call 6'],
  [
    ['Now on 0', 'Now on 0', 'Now on 5', 'Now on 3 / Ana: 10, Ben: 7'],
    'unclear, asks unknownNumber 8',
  ],
  [['[5, 0]', '[5, 3]', '[10, 3]', '[10, 7]'], 'right'],
  [['[5, 0]', '[5, 4]', '[10, 4]', '[10, 8]'], 'wrong, call 6'],
])('spaces that are shown as %j', (spaces, outcome) => {
  expect(outcomeOf(RACE, raceWith('Odd or even? even / Second die: 4', spaces))).toBe(outcome)
})

test.each([
  [
    'a space that may only be shown as the last',
    `Racer 1 rolls 5 / On space 5 / Racer 2 rolls 1 / On space 1 / Racer 1 rolls 4 / On space 9 /
     Racer 2 rolls 1 / On space 2 / Racer 1 rolls 4 / On space 10 / Racer 2 rolls 2 / On space 4 /
     Racer 1 wins`,
    'right, lastSpace 10',
  ],
  [
    'an early end after numbers that are not understood',
    `Ana rolls 5 / Ana is on 5 / Boost 17 / Ben rolls 1 / Ben is on 1 / Boost 40 /
     Ana rolls 4 / Ana is on 9 / Ben rolls 1 / Ben is on 2 / Ana wins`,
    'unclear, asks unknownNumber 3',
  ],
  [
    'only the space that each turn starts from',
    `You are on 0 and roll 4 / You are on 4 and roll 1 / You are on 5 and roll 4 /
     You are on 9 and roll 1 / Game over`,
    'right',
  ],
  [
    'a table',
    `Player | Die | Call | Die 2 | Space / Ana | 5 | - | - | 5 / Ben | 3 | odd | 1 | 3 /
     Ana | 5 | - | - | 10 / Ben | 6 | even | 3 | 0 / Winner: Ana`,
    'right',
  ],
  [
    'a second die told only as odd or even',
    `Ana rolled a five / Ana is on 5 / Ben rolled a three / Odd or even? odd / It was odd /
     Ben is on 3 / Ana rolled a five / Ana is on 10 / Ben rolled a one / Ben is on 4 / Ana wins`,
    'right',
  ],
  [
    'a call that is not echoed, and a move behind the start',
    `Ana rolled 5 / Ana is on 5 / Ben rolled 3 / Odd or even? Second die: 4 / Wrong! /
     Ben is on -3 / Ana rolled 5 / Ana is on 10 / Ben rolled 1 / Ben is on -2 / Ana wins`,
    'unclear, noCall 4, start 6',
  ],
  [
    'what is at stake, and a move behind the start that is taken back',
    `Ana rolls 5 / Ana moves to 5 / Ben rolls 3 / If right you move to 3, if wrong you move to 0 /
     Your guess: odd / Second die: 4 / Ben moves to -3 / You cannot go below the start /
     Ana rolls 5 / Ana moves to 10 / Ben rolls 1 / Ben moves to 1 / Ana wins`,
    'right',
  ],
  [
    'each hop on a line',
    `Ana rolls 5 / Ana is on 5 / Ben rolls 2 / Ben is on 1 / Ben is on 2 /
     Ana rolls 5 / Ana is on 10 / Ben rolls 2 / Ben is on 3 / Ben is on 4 / Ana wins`,
    'right',
  ],
  [
    'rolls in words',
    'You rolled five / You move to 5 / You rolled one / You move to 6 / You rolled four / You move to 10',
    'right',
  ],
  [
    'possessives with no apostrophe',
    `anas turn / rolled 5 / ana is on 5 / bens turn / rolled 1 / ben is on 1 /
     anas turn / rolled 5 / ana is on 10 / bens turn / rolled 2 / ben is on 3 / ana won`,
    'right',
  ],
  [
    'an old space that is only the effect of a slip',
    `Ana rolls 5 / Old space 0 new space 5 / Ben rolls 4 / Old space 0 new space 4 /
     Ana rolls 1 / Old space 5 new space 6 / Ben rolls 3 / Ben calls odd / Second die: 2 /
     Ben ends up at 4 / Ana rolls 4 / Old space 6 new space 10 / Ben rolls 1 /
     Old space 4 new space 5 / Ana wins`,
    'wrong, call 10',
  ],
  ['a call as a thought', raceWith('Ben thinks it will be odd / Second die: 1'), 'right'],
  ['an answer that runs on from its prompt', raceWith('odd or evenodd / Second die: 1'), 'right'],
  [
    'a call that is “lost” in the last round',
    `Ana rolls 5 / Ana is on 5 / Ben rolls 4 / Ben is on 4 / Ana rolls 5 / Ana is on 10 /
     Ben rolls 3 / Ben calls odd / Second die: 2 / You lose! / Ben is on 1 / Ana wins`,
    'right',
  ],
  [
    'second dice in unknown words',
    `Ana rolls 6 / Ana calls even / Fate says 4 / Ana is on 6 / Ben rolls 3 / Ben calls odd /
     Fate says 1 / Ben is on 3 / Ana rolls 4 / Ana is on 10 / Ben rolls 4 / Ben is on 7 / Ana wins`,
    'unclear, asks unknownNumber 3',
  ],
  [
    'a remark that no call is due',
    `Ana rolls 5 / No odd or even this time / Ana is on 5 / Ben rolls 3 / Odd or even? odd /
     Second die: 1 / Ben is on 3 / Ana rolls 5 / No odd or even this time / Ana is on 10 /
     Ben rolls 4 / No odd or even this time / Ben is on 7 / Ana wins`,
    'right',
  ],
])('Chance Race with %s', (_, output, outcome) => {
  expect(outcomeOf(RACE, output)).toBe(outcome)
})

test.each([
  ['Ben retreats from 4 to SPACE', 4],
  ['No! Ben: SPACE', 3],
  ['No! Ben: SPACE', 7],
  ['Ben ends up at SPACE', 4],
  ['Oops, 4 -> SPACE', 7],
])('a last wrong call that is shown as “%s” may not end on %i', (outcome, slip) => {
  const race = (space) =>
    `Ana rolls 5 / Ana is on 5 / Ben rolls 4 / Ben is on 4 / Ana rolls 5 / Ana is on 10 /
     Ben rolls 3 / Ben calls odd / Second die: 2 / ${outcome.replace('SPACE', space)} / Ana wins`
  expect(outcomeOf(RACE, race(1))).toBe('right')
  expect(outcomeOf(RACE, race(slip))).not.toBe('right')
})

test('a name whose accent was lost in saving is still one name', () => {
  const output = `Ren\uFFFDe rolls 5 / Ren\uFFFDe is on 5 / Zo\uFFFD rolls 2 / Zo\uFFFD is on 2 /
    Ren\uFFFDe rolls 5 / Ren\uFFFDe is on 10 / Zo\uFFFD rolls 2 / Zo\uFFFD is on 4 / Ren\uFFFDe wins`
  expect(outcomeOf(RACE, output)).toBe('right')
})
