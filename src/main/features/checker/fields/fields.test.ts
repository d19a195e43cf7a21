import { describe, expect, test } from 'vitest'
import { mudGame, raceGame } from '../../../testing/students/games'
import { linesOf, testEach } from '../../../testing/students/outcome'
import { splitIntoFields } from '.'
import { LIST_STYLES } from './lists'
import { RESPELLINGS } from './respellings'

const WORDS = ['one', 'two', 'three', 'four', 'five', 'six']
const right = (game, changes) => [game({ end: 'Ana wins', ...changes }), 'right']
const listed = (each, separator = ' ') =>
  right(mudGame, { list: (faces) => faces.map(each).join(separator) })

test('a line is split into words, numbers and lists, each with the words around it', () => {
  const [line] = splitIntoFields(linesOf('Player 1 rolled 3, 6, 2 for 11 points'), 3)
  expect(line.wording).toBe('player1 rolled for points')
  expect(line.fields).toMatchObject([
    { values: [3, 6, 2], label: 'player1 rolled' },
    { values: [11], label: 'for', unit: 'points' },
  ])
})

test('decoration, dates and the faces that stick are no fields', () => {
  const lines = splitIntoFields(
    linesOf('*****\n2026-03-04 10:15 Avoid 2s and 5s, or a 2 or a 5'),
    5,
  )
  expect(lines.map(({ number, fields }) => [number, fields])).toEqual([[2, []]])
})

describe('respellings', () =>
  testEach(RESPELLINGS, {
    snakeCase: right(raceGame, { guess: 'my_guess: {guess}', second: 'second_roll: {face}' }),
    numpyNumbers: right(mudGame, {
      list: (faces) => `[${faces.map((face) => `np.int64(${face})`).join(', ')}]`,
    }),
    answerRunOn: right(raceGame, { guess: 'odd or even{guess}' }),
    bracketedLabels: listed((face, at) => `(die ${at + 1}): ${face}`),
    menuAnswers: [
      {
        ...raceGame({ end: 'Ana wins', guess: '1 for odd or 2 for even: @{guess}' }),
        edit: [/@(odd)|@even/g, (_, odd) => (odd ? 1 : 2)],
      },
      'right',
    ],
    facePictures: listed((face) => '⚀⚁⚂⚃⚄⚅'[face - 1]),
    faceWords: listed((face) => WORDS[face - 1], ', '),
    tableHeadings: [
      {
        ...mudGame({ rounds: 1 }),
        text: 'Roll Dice Points Sum\n1 2 5 2 1 3 0 0\n2 4 4 8 8\n3 1 2 0 8\n4 3 3 11\n5 5 0 11',
      },
      'right',
    ],
    numberedPlayers: right(mudGame, {
      names: ['0', '1'],
      heading: 'player={name}',
      turn: 'total={total}',
      end: 'winner=0',
    }),
    firstAndSecondDie: right(raceGame, { roll: '{name} die 1: {roll}', second: 'Die 2: {face}' }),
    moveAsSum: right(raceGame, {
      move: 'Now on {from} + {roll} = {to}',
      afterGuess: 'Now on {to}',
    }),
  }))

describe('styles of list', () =>
  testEach(LIST_STYLES, {
    taggedDice: listed((face) => (face === 2 || face === 5 ? `${face} (stuck)` : face)),
    bracketedDice: listed((face) => `[${face}]`),
    blanksForStuckDice: right(mudGame, {
      list: (faces) =>
        ['X', 'X', 'X', 'X', ...faces]
          .slice(-5)
          .map((face, at, all) => all[(at + 4) % 5])
          .join(' '),
    }),
    dashesForStuckDice: right(mudGame, {
      list: ([first, ...rest]) => [first, ...Array(4 - rest.length).fill('-'), ...rest].join(' '),
    }),
    numberedDice: right(mudGame, {
      roll: '{dice}',
      list: (faces) => faces.map((face, at) => `d${at + 1}: ${face}`).join(' '),
    }),
    numberedRolls: right(mudGame, { roll: 'Roll {nth} {dice}', list: (faces) => faces.join(' ') }),
    bareDice: listed(String, '-'),
    packedDice: listed(String, ''),
  }))
