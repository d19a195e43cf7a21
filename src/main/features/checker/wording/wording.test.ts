import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CLASSIC, KINDS } from '@shared/games'
import { say } from '@shared/messages'
import { Refusal } from '@shared/model/result'
import { transcriptOf } from '../../../engine/replay'
import { anyGame, CASES, example, SEED } from '../../../testing/games'
import { spliced } from '../../../testing/mangle'
import { checkOutput } from '../checking'
import { visibleLines } from '../printed'
import { compareWithExercise } from '.'

const OUTPUT = { mud: example('mud.txt'), race: example('race.txt') }
const check = (kind, text) =>
  compareWithExercise({ kind, rules: CLASSIC[kind], seats: 2 }, visibleLines(text))

function refusalOf(kind, text) {
  try {
    check(kind, text)
  } catch (error) {
    return say(error.reason)
  }
}

const lineOf = (text, words) => text.slice(0, text.indexOf(words)).split('\n').length

describe.each(CASES)('$title', (game) => {
  const checkCase = (text) =>
    compareWithExercise({ ...game, seats: game.names.length }, visibleLines(text))
  const finished = game.winners !== null

  test('has no difference from its own output', () => {
    const { transcript } = game
    expect(checkCase(transcript)).toEqual({
      source: 'output',
      transcript,
      finished,
      difference: null,
    })
    expect(checkOutput({ ...game, seats: undefined, text: transcript }).logic.faults).toEqual([])
  })

  test('gets its transcript from its inputs, however they are listed', () => {
    const transcript = transcriptOf(
      game,
      game.names.map((_, seat) => `Player ${seat + 1}`),
    )
    const throws = game.inputs.map(({ faces, guess }) => faces ?? [guess])
    for (const text of [
      throws.map((faces) => faces.join(' ')).join('\r\n'),
      throws.map((faces) => faces.join('')).join(' '),
      throws.flat().join('\n'),
      JSON.stringify(throws),
    ]) {
      expect(checkCase(text)).toEqual({
        source: 'inputs',
        transcript,
        finished,
        difference: null,
      })
    }
  })
})

test.each(KINDS)('any game of %s has no difference from its own output', async (kind) => {
  const property = fc.property(anyGame(kind), (game) => {
    const names = game.seats.map((seat) => `Name${seat}`)
    const text = transcriptOf(game, names)
    expect(compareWithExercise({ ...game, seats: names.length }, visibleLines(text))).toEqual({
      source: 'output',
      transcript: text,
      finished: true,
      difference: null,
    })
  })
  await fc.assert(property, { seed: SEED, numRuns: 20 })
})

describe.each(Object.keys(OUTPUT))('%s output', (kind) => {
  test.each([
    ['line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['an indent that is not stated', (text) => text.replaceAll(/^ *(?=The dice|Round|\*)/gm, '\t')],
    ['blank lines at either end', (text) => `\n\n${text.trim()}`],
    ["the banner's name", (text) => text.replace('Mudlark', 'A. Student')],
    ['curly quotes', (text) => text.replaceAll("'", '’')],
    ['marks that cannot be seen', (text) => `\uFEFF${text.replaceAll('\n', '\u200b\n')}\x1a`],
    ['console colours', (text) => text.replaceAll(/^.+$/gm, '\x1b[1;32m$&\x1b[0m')],
    ['two players with one name', (text) => text.replaceAll(/Olivia|Ned|Joe|Sue/g, 'Sam')],
  ])('may differ in %s', (_, change) => {
    expect(check(kind, change(OUTPUT[kind]))).toMatchObject({ finished: true, difference: null })
  })

  test('that is mangled gets a verdict or a refusal', async () => {
    const property = fc.asyncProperty(spliced(OUTPUT[kind]), (bytes) => {
      try {
        expect(check(kind, String(bytes)).transcript).toMatch(/\n$/)
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal)
      }
    })
    await fc.assert(property, { seed: SEED, numRuns: 200 })
  })
})

describe('the first line that differs', () => {
  test.each([
    ['mud', 'Score so far: 13', 'Score so far: 12'],
    ['mud', 'Olivia is the winner!', 'Ned is the winner!'],
    ['mud', "Ned's score: 20", "Ned's score: 21"],
    ['race', 'Sue goes back 3 spaces and is now on space 2', 'Sue stays on space 5'],
    ['race', 'The dice roll is 5 which is odd', 'The dice roll is 5 which is even'],
  ])('%s: %s', (kind, expected, found) => {
    const text = OUTPUT[kind].replace(expected, found)
    const line = lineOf(OUTPUT[kind], expected)
    expect(check(kind, text).difference).toEqual({
      line,
      found: expect.stringContaining(found),
      expected: expect.stringContaining(expected),
    })
  })

  test.each([
    ['ten stars', '*'.repeat(42), '*'.repeat(10)],
    ['a space at the end', 'The dice: 4 6\n', 'The dice: 4 6 \n'],
    ['two spaces between dice', 'The dice: 4 6', 'The dice: 4  6'],
    ['a rule that is too short', '-'.repeat(30), '-'.repeat(29)],
    ['a rule with no indent', `  ${'-'.repeat(27)}`, '-'.repeat(27)],
    ['a score with no indent', "    Ned's score", "Ned's score"],
    ['a blank line too many', "Ned's turn", "\nNed's turn"],
  ])('%s', (_, right, wrong) => {
    expect(check('mud', OUTPUT.mud.replace(right, wrong)).difference.line).toBe(
      lineOf(OUTPUT.mud, right),
    )
  })

  test('a name misspelt in a later round is no third player', () => {
    const text = OUTPUT.mud.replace(/(Ned's turn[^]*?)Ned's turn/, "$1Nde's turn")
    const line = lineOf(text, 'Nde')
    expect(check('mud', text).difference).toEqual({
      line,
      found: "Nde's turn",
      expected: "Ned's turn",
    })
  })

  test('a mistake comes before the impossible throw that follows from it', () => {
    const text = OUTPUT.mud
      .replace('again: 3 6 4,', 'again: 3 6 4 5,')
      .replace(': 2 6 1', ': 2 6 1 1')
    expect(check('mud', text).difference.line).toBe(lineOf(text, '3 6 4 5'))
  })

  test('output that stops early or runs on', () => {
    const early = check('race', OUTPUT.race.replace('Sue is on space 15', '')).difference
    expect(early).toMatchObject({ found: null, expected: 'Sue is on space 15' })
    const late = check('race', `${OUTPUT.race}Bye`).difference
    expect(late).toMatchObject({ found: 'Bye', expected: null })
  })
})

test.each([
  ['mud', '3 6 2 4 5\n\n2 6 7', 'Line 3: A die shows 1 to 6, not 7.'],
  ['mud', '3 6 2 4 5\n2 6', 'Line 2: 2 dice were given, but 3 were free.'],
  ['mud', '٣،٦،٢،٤،٥\n٢ ٦', 'Line 2: 2 dice were given, but 3 were free.'],
  ['mud', '36245 odd', 'Line 1: A die shows 1 to 6, not “o”.'],
  ['race', '3\n4', 'Line 2: it was time to guess odd or even.'],
  ['race', '1\nhello', 'Line 2: '],
  ['race', OUTPUT.race.replace('gets 5', 'gets 9'), 'Line 7: A die shows 1 to 6, not 9.'],
  ['race', OUTPUT.mud, 'looks like Stuck in the Mud'],
  ['mud', '1'.repeat(1_000_000), 'Line 1: over 10,000 rolls.'],
])('what cannot be a game is refused (%#)', (kind, text, words) => {
  expect(refusalOf(kind, text)).toContain(words)
})

test('an endless name is not repeated on every line', () => {
  const text = `Enter name of player 1: ${'x'.repeat(500_000)}\n${'the dice roll is 3\nodd or even: o\ndice roll is 2\n'.repeat(3_000)}`
  expect(check('race', text).difference.line).toBe(1)
})

describe('output as students paste it', () => {
  test("the terminal's own lines are no difference", () => {
    const text = `$ python mud.py\n${OUTPUT.mud}Process finished with exit code 0\n`
    expect(check('mud', text)).toMatchObject({ finished: true, difference: null })
  })

  test.each([
    ['The dice:', 'You rolled:', /^ {2}The dice: 3 6 2 4 5/],
    ["Olivia's turn", 'Olivias turn', /^Olivia's turn$/],
  ])('"%s" written as "%s" is shown its right form', (right, wrong, expected) => {
    expect(check('mud', OUTPUT.mud.replaceAll(right, wrong)).difference).toMatchObject({
      line: lineOf(OUTPUT.mud, right),
      expected: expect.stringMatching(expected),
    })
  })

  test.each(['Even', 'EVEN', 'e'])('a call typed as "%s" is no difference', (call) => {
    const text = OUTPUT.race.replace('even: even', `even: ${call}`)
    expect(checkOutput({ kind: 'race', rules: CLASSIC.race, text })).toMatchObject({
      wording: { result: 'same' },
      logic: { verdict: 'right' },
    })
  })

  test('a call that the console did not echo is asked for on its own line', () => {
    expect(refusalOf('race', OUTPUT.race.replace('even: even', 'even: '))).toContain(
      `Line ${lineOf(OUTPUT.race, 'Chance')}: the guess is missing`,
    )
  })
})
