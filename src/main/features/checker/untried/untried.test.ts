import { execFileSync, spawnSync } from 'node:child_process'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CLASSIC, KINDS } from '@shared/games'
import { say } from '@shared/messages'
import { facesOf } from '@shared/model/game'
import { promptOf, replay, transcriptOf } from '../../../engine/replay'
import { ANY_RULES, example, SEED } from '../../../testing/games'
import { checkOutput } from '../checking'
import { faultInDice } from '../judge/dice'
import { CASES } from '../readers'
import { untriedIn } from '.'

const NAMES = ['Ana', 'Ben', 'Sue', 'Joe', 'Ned', 'Zoë']
const classic = (kind) => ({ kind, rules: CLASSIC[kind] })
const everyCase = (variant, seats = 2) =>
  untriedIn(variant, { seen: new Set(), rolls: [] }, { seats, isSolo: false })
const codesOf = (cases) => cases.map(({ code }) => code)

test.each(KINDS)('under any rules of %s, each case has a whole game of fair dice', async (kind) => {
  const property = fc.property(ANY_RULES[kind], fc.integer({ min: 2, max: 6 }), (rules, seats) => {
    const cases = everyCase({ kind, rules }, seats)
    const draw = rules.finish === 'first' ? [] : ['draw']
    expect(codesOf(cases)).toEqual([...draw, ...codesOf(CASES[kind](rules))])
    for (const { inputs } of cases) {
      expect(promptOf(replay({ kind, rules, seats: NAMES.slice(0, seats), inputs }))).toBeNull()
      expect(faultInDice(inputs.map(facesOf))).toBeUndefined()
    }
    expect(faultInDice(cases.flatMap(({ inputs }) => inputs.map(facesOf)))).toBeUndefined()
  })
  await fc.assert(property, { seed: SEED, numRuns: 25 })
})

test.each([
  ['mud', {}, 2],
  ['mud', { dice: 3, stuckFaces: [1], scoring: 'gentle' }, 6],
  ['mud', { turns: undefined, target: 30 }, 3],
  ['race', {}, 2],
  ['race', { spaces: 10, finish: 'furthest' }, 4],
])('the output of a forced game is right, and meets its case: %s %j', (kind, changes, seats) => {
  const variant = { kind, rules: { ...CLASSIC[kind], ...changes } }
  const names = NAMES.slice(0, seats)
  for (const { code, inputs } of everyCase(variant, seats)) {
    const text = transcriptOf({ ...variant, seats: names, inputs }, names)
    const { logic, untried } = checkOutput({ ...variant, text })
    expect(logic.verdict, text).toBe('right')
    expect(codesOf(untried)).not.toContain(code)
  }
})

test('a draw is told with how rare it is', () => {
  const { untried } = checkOutput({ ...classic('mud'), text: example('mud.txt') })
  expect(codesOf(untried)).toEqual(['draw', 'laterSeatWins'])
  expect(say(untried[0].message)).toMatch(/about 1 game in (9\d|100)\./)
})

test('a program for one player is not asked for a draw, nor an unread one for anything', () => {
  const rules = { ...CLASSIC.mud, turns: 1, scoring: 'gentle' }
  const untriedBy = (text) => codesOf(checkOutput({ kind: 'mud', rules, text }).untried)
  expect(untriedBy(example('programs/solo-right.txt'))).not.toContain('draw')
  expect(untriedBy('Hello')).toEqual([])
})

describe.runIf(spawnSync('python3', ['--version']).status === 0)('the Python', () => {
  const [{ inputs, python }] = everyCase(classic('mud'))
  const dice = inputs.flatMap(facesOf)
  const thrownBy = (die, count) => {
    const program = `${python}from random import *\nprint([${die} for _ in range(${count})])`
    return JSON.parse(execFileSync('python3', ['-c', program], { encoding: 'utf8' }))
  }

  test.each([
    'randint(1, 6)',
    'randint(0, 5) + 1',
    'randrange(1, 7)',
    'choice([1, 2, 3, 4, 5, 6])',
    'choices(range(1, 7), k=1)[0]',
    'int(random() * 6) + 1',
    'choice("ab") and randint(1, 6)',
  ])('feeds the dice to %s, and then lets it go on', (die) => {
    expect(thrownBy(die, dice.length + 1).slice(0, -1)).toEqual(dice)
  })

  test('does not mend a die with no 6', () => {
    expect(thrownBy('randrange(1, 6)', dice.length)).not.toContain(6)
  })
})
