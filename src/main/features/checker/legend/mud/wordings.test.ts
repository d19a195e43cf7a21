import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { outcomeOf } from '../../../../testing/students/outcome'

const MUD = { kind: 'mud', rules: { ...CLASSIC.mud, turns: 1 } }

test.each([
  [
    'names that are common words',
    `Hope rolls [2, 5, 2, 1, 3] / Hope rolls [4, 4] / Hope rolls [5, 2] / Hope has 8 points /
     Chance rolls [2, 5, 5, 5, 5] / Chance has 0 points / Hope wins`,
    'right',
  ],
  [
    'a ranking after bare lists',
    `Ana is up / [2, 5, 2, 1, 3] / [4, 4] / [5, 2] / Ben is up / [2, 2, 5, 5, 2] /
     1. Ana - 8 points / 2. Ben - 0 points / Well done Ana`,
    'unclear, asks noResult 9',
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
     Ben rolls [2, 5, 5, 5, 5] / Ben has 0 points / Sorry Ana, you did not win`,
    'unclear, asks noResult 7',
  ],
  [
    'a ranking that is upside down',
    `Ana: [2, 5, 2, 5, 3] / Ana: [4] / Ana: [2] / Ana has 4 / Ben: [2, 2, 5, 5, 5] / Ben has 0 /
     1st Ben / 2nd Ana`,
    'wrong, winner 7',
  ],
  [
    'players numbered from 0, as values',
    `player=0 dice=[2, 5, 2, 5, 3] score=0 / player=0 dice=[4] score=4 / player=0 dice=[2] score=4 /
     player=1 dice=[2, 2, 5, 5, 5] score=0 / winner=0`,
    'right',
  ],
  [
    'the program as a player',
    `Your turn / You rolled [2, 2, 5, 5, 2] / You scored 0 / My turn / I rolled [2, 5, 2, 5, 3] /
     I rolled [4] / I rolled [2] / I scored 4 / I win`,
    'right',
  ],
  [
    'a table with no bars',
    'Roll Dice Points Sum / 1 2 5 2 1 3 0 0 / 2 4 4 8 8 / 3 1 2 0 8 / 4 3 3 11 / 5 5 0 11',
    'right',
  ],
  [
    'dice in boxes',
    '| 2 | | 5 | | 2 | | 1 | | 1 | / | 3 | | 4 | / | 2 | | 5 | / Score: 7',
    'right',
  ],
  ['stuck dice in brackets', '(2) (5) 1 (2) 4 / 3 4 / (5) (5) / Score: 7', 'right'],
  [
    'faces in words',
    'You rolled two, five, two, five, one / You rolled six / You rolled two / Score: 6',
    'right',
  ],
  [
    'the sum of the faces beside a score that is wrong',
    'Rolled [2, 5, 2, 5, 3], sum total 17 / Score: 3 / Rolled [2], sum total 2 / Score: 3',
    'wrong, scoring 2',
  ],
  [
    'a score that is lost on the last throw',
    '[2, 5, 2, 5, 3] / Score: 0 / [4] / Score: 4 / [6] / Score: 10 / [2] / Score: 0',
    'wrong, totals 8',
  ],
  [
    'a wrong total beside an average',
    '[2, 5, 2, 5, 3] / [4] / That makes 4 points / [2] / Grand total 9 average 4.5',
    'wrong, totals 5',
  ],
  [
    'a tag on each stuck die',
    '2 (stuck) 5 (stuck) 1 2 (stuck) 4 / 3 4 / 5 (stuck) 5 (stuck) / Score: 7',
    'right',
  ],
  ['dice in angles', '<2> <5> <1> <2> <4> / <3> <4> / <5> <5> / Score: 7', 'right'],
  [
    'faces as pictures and again as digits',
    '⚁ ⚄ ⚀ ⚁ ⚃ (2,5,1,2,4) / ⚂ ⚃ (3,4) / ⚄ ⚄ (5,5) / Score: 7',
    'right',
  ],
  [
    'bare gains among bare throws',
    '2, 5, 1, 2, 4 / 6, 4 / +10 / 5, 1 / 3 / +3 / 2 / Score: 13',
    'right',
  ],
  [
    'a short name for each die',
    'd1: 2 d2: 5 d3: 1 d4: 2 d5: 4 / d1: 3 d2: 4 / d1: 5 d2: 5 / Score: 7',
    'right',
  ],
  [
    'the throw’s number before its faces',
    'Roll 1 2 5 1 2 4 / Roll 2 3 4 / Roll 3 5 5 / Score: 7',
    'right',
  ],
  [
    'a second turn that looks like the first one’s stuck dice',
    'Ana: [2, 5, 2, 5, 3] / Ana: [4] / Ana: [2] / Ana has 4 points / Ben: [2, 2, 5, 5, 2] / Ben wins',
    'wrong, winner 6',
  ],
  ['commas between fields', '1 1 3 4 6,15,15 / 2 5 2 5 2,0,15 / Final score: 15', 'right'],
  [
    'a log’s dates and times',
    `2026-03-04 10:15:01,123 rolled [2, 5, 1, 2, 4] / 2026-03-04 10:15:02,004 rolled [3, 4] /
     2026-03-04 10:15:02,950 rolled [5, 5] / 2026-03-04 10:15:03,001 score 7`,
    'right',
  ],
])('Stuck in the Mud with %s', (_, output, outcome) => {
  expect(outcomeOf(MUD, output)).toBe(outcome)
})

/** Ana wins by 4 to 0. */
const endingWith = (result, winner = 'Ana', loser = 'Ben') =>
  `Ana: [2, 5, 2, 5, 3] / Ana: [4] / Ana: [2] / Ana has 4 / Ben: [2, 2, 5, 5, 5] / Ben has 0 /
   ${result.replace('WINNER', winner).replace('LOSER', loser)}`

test.each([
  'LOSER, you were beaten by WINNER!',
  'LOSER, you lost to WINNER',
  'LOSER lost the game to WINNER',
  'LOSER has been beaten by the champion WINNER',
  'WINNER defeated LOSER',
  'LOSER came last',
  'Sorry LOSER the winner is WINNER',
  'The loser is LOSER and the winner is WINNER',
  'Winner: WINNER Loser: LOSER',
  'LOSER scored less so WINNER wins',
  'WINNER scored more so LOSER loses',
  'Well played Ana and Ben but WINNER wins',
  'WINNER outscored LOSER',
])('a result that names the loser is understood: “%s”', (result) => {
  expect(outcomeOf(MUD, endingWith(result))).toBe('right')
  expect(outcomeOf(MUD, endingWith(result, 'Ben', 'Ana'))).toBe('wrong, winner 7')
})

test.each([
  'You beat LOSER, WINNER!',
  'Silver: LOSER Gold: WINNER',
  'LOSER hands the trophy to WINNER',
  'Loser: LOSER Winner: WINNER',
  'WINNER scored more than LOSER and wins',
  'The winner is WINNER and LOSER is the loser',
])('a result that could be taken two ways is a question: “%s”', (result) => {
  expect(outcomeOf(MUD, endingWith(result))).toBe('unclear, asks noResult 7')
  expect(outcomeOf(MUD, endingWith(result), 'seat0')).toBe('right')
  expect(outcomeOf(MUD, endingWith(result, 'Ben', 'Ana'), 'seat1')).toBe('wrong, winner 7')
})

test.each(['Nice try Ana', 'Ana has the lowest score', 'Ana wins second place'])(
  'the winner is not taken to be named by “%s”',
  (result) => {
    expect(outcomeOf(MUD, endingWith(result))).toBe('unclear, asks noResult 7')
    expect(outcomeOf(MUD, endingWith(result), 'lost')).toBe('wrong, winner 7')
    expect(outcomeOf(MUD, endingWith(result), 'nothing')).toBe('unclear, noResult 7')
  },
)

/** Ana scores 4 and then 3, and Ben 0 and then 6. Each of `after` follows a turn. */
function twoRounds(...after) {
  const turns = [
    'Ana: [2, 5, 2, 5, 3] / Ana: [4] / Ana: [2]',
    'Ben: [2, 2, 5, 5, 2]',
    'Ana: [2, 5, 2, 5, 1] / Ana: [3] / Ana: [5]',
    'Ben: [2, 5, 2, 5, 1] / Ben: [6] / Ben: [5]',
  ]
  return turns.map((turn, at) => `${turn} / ${after[at]}`).join(' / ')
}

test.each([
  ['totals', ['4 points', '0 points', '7 points', '6 points / Ana wins'], 'right'],
  [
    'totals that may forget',
    ['4 points', '0 points', '3 points', '6 points / Ana wins'],
    'unclear, asks unknownNumber 4',
  ],
  ['gains', ['Gained 4', 'Gained 0', 'Gained 3', 'Gained 6 / Ana wins'], 'right'],
  [
    'one total that forgets, and one that has nothing to forget',
    [
      'Gained 4',
      'Gained 0 / Ana has 4, Ben has 0',
      'Gained 3',
      'Gained 6 / Ana has 3, Ben has 6 / Ana wins',
    ],
    'unclear, asks unknownNumber 7',
  ],
  [
    'totals that are a turn behind',
    [
      'Gained 4 points / Total 0',
      'Gained 0 points / Total 0',
      'Gained 3 points / Total 4',
      'Gained 6 points / Total 0 / Ana wins',
    ],
    'unclear, asks unknownNumber 13',
  ],
  [
    'points that are in no later total',
    ['Total 4', 'Total 0 / Jackpot 90 points', 'Total 7', 'Total 6 / Jackpot 80 points / Ana wins'],
    'unclear, asks unknownNumber 7',
  ],
  [
    'a last score that is nobody’s',
    ['Total 4', 'Total 0', 'Total 7', 'Total 6 / Ana wins / Table score: 13'],
    'unclear, asks unknownNumber 16',
  ],
  [
    'a total that stays at 0',
    [
      'Gained 4 / Total 0',
      'Gained 0 / Total 0',
      'Gained 3 / Total 0',
      'Gained 6 / Total 0 / Ana wins',
    ],
    'unclear, asks unknownNumber 5',
  ],
  [
    'totals at the end of each turn that may forget',
    [4, 0, 3, '6 / Ana wins'].map((score) => `End of turn. Total: ${score}`),
    'unclear, asks unknownNumber 4',
  ],
  [
    'a winner of each round',
    ['Total 4', 'Total 0 / Ana wins!', 'Total 7', 'Total 6 / Ben wins! / The champion is Ana'],
    'right',
  ],
  [
    'a score card that could pass for throws',
    ['Gained 4', 'Gained 0', 'Gained 3', 'Gained 6 / Ana 4 3 7 / Ben 0 6 6 / Ana wins'],
    'unclear, asks noThrows',
  ],
  [
    'a score card',
    [
      'Gained 4',
      'Gained 0',
      'Gained 3',
      'Gained 6 / Ana 4 then 3 is 7 / Ben 0 then 6 is 6 / Ana wins',
    ],
    'right',
  ],
])('two rounds with %s', (_, after, outcome) => {
  const variant = { ...MUD, rules: { ...MUD.rules, turns: 2 } }
  expect(outcomeOf(variant, twoRounds(...after))).toBe(outcome)
})
