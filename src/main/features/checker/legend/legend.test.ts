// An example for each heuristic that is a step of its own, and not an entry in a table.
import { expect, test } from 'vitest'
import { mudGame, raceGame } from '../../../testing/students/games'
import { answered, linesOf, summaryOf } from '../../../testing/students/outcome'

const won = (changes) => mudGame({ end: '{winner} wins', ...changes })
const playersIn = (game) =>
  answered(game, linesOf(game.text.replace(...(game.edit ?? ['', ''])))).players
const solo = (text, rules) => ({
  ...mudGame({ rounds: 1, rules }),
  text: text.replaceAll(' / ', '\n'),
})

test.each([
  ['words that all names start with', won({ heading: 'Hurry {name}' }), ['Ana', 'Ben']],
  ['a name after the dice', won({ heading: '' }), ['Ana', 'Ben']],
  [
    'names that were typed in',
    { ...won({ names: ['One', 'Two'] }), edit: [/^/, 'Name: One\nName: Two\n'] },
    ['One', 'Two'],
  ],
  [
    'a title before the first turn',
    {
      ...solo(
        'MUD / Ana threw [2, 5, 2, 5, 2] / Total 0 / Ana / Ana threw [5, 5, 5, 2, 2] / Total 0',
        {
          turns: 2,
        },
      ),
    },
    [],
  ],
  [
    'cheers that are no names',
    solo('Wow! / [2, 5, 2, 5, 2] / Total 0 / Yay! / [5, 5, 5, 2, 2] / Total 0', { turns: 2 }),
    [],
  ],
])('players are found despite %s', (_, game, players) => {
  expect(playersIn(game)).toEqual(players)
})

const TURN = '[2, 5, 2, 5, 1] / [4] / [2] / Total 4'
const OTHER_TURN = '[2, 5, 2, 5, 1] / [6] / [2] / Total 6'

test.each([
  [
    'a name that is also a word',
    won({ names: ['A', 'B'], clean: 'That is a total of {total}' }),
    'right',
  ],
  [
    'one print for the turn and the total',
    won({ roll: 'Rolled {dice}, score {shown}', turn: '' }),
    'right',
  ],
  [
    'stuck dice that are shown again',
    solo('[2, 5, 2, 5, 1] / [2, 5, 2, 5, 4] / [2, 5, 2, 5, 2] / Total 4'),
    'right',
  ],
  [
    'a 5 that does not stick',
    solo(
      'Ana’s turn / Rolled [5, 1, 1, 3, 4] / Score 14 / Rolled [2, 2, 2, 2, 1] / Score 14 / Rolled [5] / Score 19 / Rolled [2] / Score 19 / ' +
        'Ben’s turn / Rolled [2, 2, 2, 2, 1] / Score 0 / Rolled [5] / Score 5 / Rolled [2] / Score 5 / Ana wins',
    ),
    'wrong scoring missesStuck',
  ],
  [
    'a die on each line',
    won({
      roll: '{dice}\nDone',
      list: (faces) => faces.map((face) => `You rolled a ${face}`).join('\n'),
    }),
    'right',
  ],
  [
    'a die on each line, among remarks',
    won({
      roll: '{dice}',
      list: (faces) =>
        faces.map((face) => `You rolled a ${face}${face === 2 ? '\nStuck!' : ''}`).join('\n'),
    }),
    'right',
  ],
  [
    'a title that starts another game',
    solo(`Welcome / ${TURN} / Welcome / ${OTHER_TURN}`),
    'right',
  ],
  [
    'games with nothing between them',
    solo([TURN, OTHER_TURN, TURN, TURN, OTHER_TURN].join(' / ')),
    'unclear asks noNames',
  ],
  [
    'a roll that is said again',
    raceGame({ guess: '{name} rolls {roll}! Odd or even? {guess}', end: 'Ana wins' }),
    'right',
  ],
  [
    'a roll that is said again on its own',
    raceGame({ roll: '{name} rolls {roll}\nThe die shows {roll}', end: 'Ana wins' }),
    'right',
  ],
  [
    'rolls that no word calls one',
    raceGame({ roll: '{name}: it is a {roll}', end: 'Ana wins' }),
    'right',
  ],
  ['a turn that is added to a total', won({ turn: '{name} adds {score} to their total' }), 'right'],
  ['names on either side of their scores', won({ turn: 'Ana {first} : {second} Ben' }), 'right'],
  [
    'a last die that reads like a count',
    won({ roll: '', spoilt: '{dice} stuck', clean: '{dice} ok' }),
    'right',
  ],
  [
    'a slip on a bare board',
    raceGame({ move: '{name}: {to}', steps: (way, roll) => (way > 0 ? roll : -1) }),
    'wrong call',
  ],
  [
    'a bare last die that reads like a count',
    won({ list: (faces) => faces.join(' '), roll: '', spoilt: '{dice} stuck', clean: '{dice} ok' }),
    'right',
  ],
  [
    'words that two numbers share',
    won({ turn: '{name} adds {score} for a total of {total}' }),
    'right',
  ],
  [
    'a score card at the end',
    won({ turn: '', end: 'Ana 31 32 63\nBen 16 6 22\nAna wins' }),
    'right',
  ],
  ['a turn’s score that is mostly the total too', won({ clean: '+{gain} pot: {score}' }), 'right'],
])('an output is read despite %s', (_, game, outcome) => {
  expect(summaryOf(game)).toBe(outcome)
})

test('a roll that may have been missed is asked about, and is never a fault', () => {
  const game = {
    ...won({ list: (faces) => faces.join(' ') }),
    edit: [/Rolled 2$/gm, 'Last 2 left'],
  }
  expect(summaryOf(game)).toBe('unclear asks unknownNumber')
})

test('a game that is won in its first turn does not spoil the row of scores in others', () => {
  const turn = (player, dice, score, scores) =>
    `Player ${player}, your turn\n${dice}\n2* 2* 5* 5* 2* no score\nTurn total ${score}\nScores are ${scores}\n`
  const [high, low] = ['6 6 6 6 6 adds up to 30', '1 1 1 1 3 adds up to 7']
  const short = `${turn(1, high, 30, '30 - 0')}Player 1 wins the game\n`
  const long = `${turn(1, low, 7, '7 - 0')}${turn(2, high, 30, '7 - 30')}Player 2 wins the game\n`
  const rules = { ...solo('').rules, turns: undefined, target: 30 }
  const printed = [short, long, long].flatMap((text, run) =>
    linesOf(text).map((line) => ({ ...line, run, number: 100 * run + line.number })),
  )
  expect(answered({ kind: 'mud', rules }, printed).verdict).toBe('right')
})
