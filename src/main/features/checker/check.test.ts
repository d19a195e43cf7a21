import { describe, expect, test } from 'vitest'
import { range } from '@shared/lists'
import { MUD_BUGS, mudProgram } from '../../testing/students/mud'
import { RACE_BUGS, raceProgram } from '../../testing/students/race'
import { linesOf } from '../../testing/students/outcome'
import { check as checkLines } from './check'

/** The last few are rare: a lone player, whom a title or a total could be mistaken for. */
const SEEDS = [...range(147), 1849, 2613, 2997]

const check = (program, text = program.text) => checkLines(program, linesOf(text))
const outcomeOf = ({ verdict, faults }) => [verdict, faults.map(({ line, code }) => [line, code])]
const shareOf = (reports, test) => reports.filter(test).length / reports.length

/** A die with seven faces changes every throw, and is right until a 7 comes up. */
const shows = (buggy, right, bug) =>
  bug === 'seven' ? /\b7\b/.test(buggy.text) : buggy.text !== right.text

describe.each([
  { game: 'Stuck in the Mud', programOf: mudProgram, bugs: MUD_BUGS },
  { game: 'Chance Race', programOf: raceProgram, bugs: RACE_BUGS },
])('programs for $game', ({ programOf, bugs }) => {
  const bugOf = (seed) => bugs[seed % bugs.length]
  const buggy = (seed) => programOf(seed, bugOf(seed))

  /** The exercise allows these. */
  const isAllowed = (seed) =>
    bugOf(seed) === 'behindZero' ||
    (bugOf(seed) === 'cutsRound' && buggy(seed).rules.finish === 'first')
  const showing = SEEDS.filter((seed) => shows(buggy(seed), programOf(seed), bugOf(seed)))

  test('a right one is never called wrong, and seldom unclear', () => {
    const reports = SEEDS.map((seed) => ({ seed, ...check(programOf(seed)) }))
    expect(reports.filter(({ verdict }) => verdict === 'wrong').map(({ seed }) => seed)).toEqual([])
    expect(shareOf(reports, ({ verdict }) => verdict === 'right')).toBeGreaterThan(0.95)
  })

  test('one whose bug shows is never called right, and nearly always has one fault', () => {
    const shown = showing.filter((seed) => !isAllowed(seed))
    const reports = shown.map((seed) => ({ seed, ...check(buggy(seed)) }))
    expect(reports.filter(({ verdict }) => verdict === 'right').map(({ seed }) => seed)).toEqual([])
    expect(shareOf(reports, ({ faults }) => faults.length === 1)).toBeGreaterThan(0.9)
  })

  test.runIf(showing.some(isAllowed))('a choice that is left open is right, with a remark', () => {
    for (const seed of showing.filter(isAllowed))
      expect(check(buggy(seed)), `seed ${seed}`).toMatchObject({ verdict: 'right', remarks: [{}] })
  })

  test.each([
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['stray spaces', (text) => text.replaceAll(' ', ' \t\u00a0').replaceAll('\n', '  \n ')],
    ['accented names', (text) => text.replaceAll('Ana', 'Ána').replaceAll('Max', 'Ma\u0308x')],
  ])('%s change nothing', (_, changed) => {
    for (const program of range(20).flatMap((seed) => [programOf(seed), buggy(seed)]))
      expect(outcomeOf(check(program, changed(program.text)))).toEqual(outcomeOf(check(program)))
  })
})
