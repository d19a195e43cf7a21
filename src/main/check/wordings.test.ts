import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { checkLogic } from './logic'
import { linesOf } from './pasted'

const MUD = { kind: 'mud', rules: { ...CLASSIC.mud, turns: 1 } }
const RACE = { kind: 'race', rules: { ...CLASSIC.race, spaces: 10 } }

/** A line is printed for each part between slashes. */
function outcomeOf(variant, output) {
  const { verdict, faults } = checkLogic(variant, linesOf(output.split(/\s+\/\s+/).join('\n')))
  return [verdict, ...faults.map(({ code, line }) => `${code} ${line}`)].join(', ')
}

test.each([
  [
    'names that are common words',
    `Hope rolls [2, 5, 2, 1, 3] / Hope rolls [4, 4] / Hope rolls [5, 2] / Hope has 8 points /
     Chance rolls [2, 2, 5, 5, 2] / Chance has 0 points / Hope wins`,
    'right',
  ],
  [
    'a ranking after bare lists',
    `Ana is up / [2, 5, 2, 1, 3] / [4, 4] / [5, 2] / Ben is up / [2, 2, 5, 5, 2] /
     1. Ana - 8 points / 2. Ben - 0 points / Well done Ana`,
    'right',
  ],
  [
    'labels with nothing between them',
    `dice=[2, 5, 2, 1, 3] points=0 total=0 / dice=[4, 4] points=8 total=8 /
     dice=[1, 6] points=7 total=15 / dice=[5, 2] points=0 total=15`,
    'right',
  ],
  [
    'a count of rolls that could pass for the last die',
    'Roll: 3, 2, 2, 5, 3 / Roll: 3, 5 / Game over! You scored 0 in 2 rolls.',
    'wrong, turnEnd 3',
  ],
  [
    'a 5 that does not stick, which spoils both score and count',
    'Dice: 2 2 2 2 1 / Score: 0 / Dice: 5 / Score: 5 / Dice: 2 / Score: 5',
    'wrong, scoring 4',
  ],
  [
    'the winner consoled as if they had lost',
    `Ana rolls [2, 5, 2, 1, 3] / Ana rolls [4, 4] / Ana rolls [5, 2] / Ana has 8 points /
     Ben rolls [2, 2, 5, 5, 2] / Ben has 0 points / Sorry Ana, you did not win`,
    'unclear',
  ],
])('Stuck in the Mud with %s', (_, output, outcome) => {
  expect(outcomeOf(MUD, output)).toBe(outcome)
})

test.each([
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
    'wrong, start 6',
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
])('Chance Race with %s', (_, output, outcome) => {
  expect(outcomeOf(RACE, output)).toBe(outcome)
})

test('a name whose accent was lost in saving is still one name', () => {
  const output = `Ren\uFFFDe rolls 5 / Ren\uFFFDe is on 5 / Zo\uFFFD rolls 2 / Zo\uFFFD is on 2 /
    Ren\uFFFDe rolls 5 / Ren\uFFFDe is on 10 / Zo\uFFFD rolls 2 / Zo\uFFFD is on 4 / Ren\uFFFDe wins`
  expect(outcomeOf(RACE, output)).toBe('right')
})

test('an endless loop is not read', () => {
  const { doubts } = checkLogic(RACE, linesOf('Ana threw a 2\n'.repeat(20_001)))
  expect(doubts).toMatchObject([{ code: 'tooLong' }])
})
