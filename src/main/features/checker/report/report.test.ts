import { expect, test } from 'vitest'
import { mudGame, raceGame } from '../../../testing/students/games'
import { answered, linesOf } from '../../../testing/students/outcome'
import { checkOutput } from '../checking'

const after = (game, ...replies) => answered(game, linesOf(game.text), replies)

/** Each coloured piece of a line, with its role. */
function coloursOn(line, { text, legend: { entries, places } }) {
  const printed = text.split('\n')[line - 1]
  return places
    .filter(([number]) => number === line)
    .map(([, start, end, entry]) => `${printed.slice(start, end)}: ${entries[entry].role}`)
}

test.each([
  [
    { roll: '  Player 1, roll #{nth}: {dice} => {gain} points' },
    ['1: nothing', '1, 3, 4, 6, 6: roll', '20: rollScore'],
  ],
  [{ roll: '\x1b[32mDice {dice}\x1b[0m', list: (faces) => faces.join('') }, ['13466: roll']],
  [
    { roll: '{dice}', list: (faces) => faces.map((face) => '⚀⚁⚂⚃⚄⚅'[face - 1]).join(' ') },
    ['⚀ ⚂ ⚃ ⚅ ⚅: roll'],
  ],
])('each number is coloured where it was printed (%#)', (changes, colours) => {
  expect(coloursOn(2, checkOutput(mudGame(changes)))).toEqual(colours)
})

test('an unsure number is one question, and the verdict follows its answer', () => {
  const game = mudGame({ turn: 'Pot: {score}', end: 'Ana wins' })
  expect(after(game)).toMatchObject({ verdict: 'unclear', questions: [{ line: 8 }], doubts: [] })
  expect(after(game, 'turnScore').verdict).toBe('right')
  expect(after(game, 'total')).toMatchObject({ verdict: 'wrong', faults: [{ code: 'totals' }] })
  expect(after(game, 'nothing')).toMatchObject({
    verdict: 'unclear',
    doubts: [{ code: 'noScores' }],
  })
})

test('a role that was sure can be changed too, on every line like it', () => {
  const game = mudGame({ roll: 'Rolled {dice}\nPoints: {gain}', end: 'Ana wins' })
  const { key } = checkOutput(game).legend.entries.find(({ role }) => role === 'rollScore')
  const changed = checkOutput({ ...game, answers: [{ key, answer: 'turnScore' }] })
  expect(changed.logic).toMatchObject({ verdict: 'wrong', faults: [{ line: 5 }] })
  expect([3, 7].flatMap((line) => coloursOn(line, changed))).toEqual([
    '20: turnScore',
    '7: turnScore',
  ])
})

test('an answer that fits nowhere shows the rolls as they were read, and waits for a yes', () => {
  const game = mudGame({ turn: 'Pot: {total}', gain: ({ faces }) => 7 * faces.length })
  expect(after(game, 'total')).toMatchObject({
    verdict: 'unclear',
    questions: [{ code: 'noThrows' }],
  })
  expect(after(game, 'total', 'yes').verdict).toBe('wrong')
  expect(after(game, 'total', 'no')).toMatchObject({
    verdict: 'unclear',
    questions: [],
    faults: [],
  })
})

test('players with no names are counted by the user', () => {
  const game = mudGame({ heading: 'Next!', turn: 'Total: {total}', end: 'The first one wins' })
  expect(after(game).questions[0].code).toBe('noNames')
  expect(after(game, '2', 'seat0').verdict).toBe('right')
  expect(after(game, '2', 'seat1').verdict).toBe('wrong')
})

test('dice in unknown words are named by the user', () => {
  expect(after(raceGame({ second: 'Fate says {face}', end: 'Ana wins' }), 'second').verdict).toBe(
    'right',
  )
  const dieByDie = mudGame({
    roll: '{dice}',
    list: (faces) => faces.map((face) => `Cube shows ${face}`).join('\n'),
    end: 'Ana wins',
  })
  expect(after(dieByDie, 'roll').verdict).toBe('right')
})

test('a rule that the program bends, as it may, is neither kept nor broken', () => {
  const { checks } = after(raceGame({ land: (from, steps) => from + steps, end: 'Ana wins' }))
  expect(checks.find(({ code }) => code === 'start').result).toBe('unseen')
})
