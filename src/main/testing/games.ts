import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { range } from '@shared/lists'
import { randomGame } from './randomGame'

export const SEED = 20_261_225

export const example = (name) => readFileSync(`fixtures/examples/${name}`, 'utf8')
export const CASES = ['cases.json', 'target-cases.json']
  .flatMap((name) => JSON.parse(example(name)))
  .map((c) => ({ ...c, seats: c.names }))

const anyMud = (length) =>
  fc.record({
    dice: fc.integer({ min: 1, max: 10 }),
    stuckFaces: fc.subarray([1, 2, 3, 4, 5, 6], { minLength: 1, maxLength: 3 }),
    ...length,
    scoring: fc.constantFrom('classic', 'gentle'),
  })

export const ANY_RULES = {
  // The far targets take seconds a game, and have tests of their own.
  mud: fc.oneof(
    anyMud({ turns: fc.integer({ min: 1, max: 10 }) }),
    anyMud({ target: fc.integer({ min: 20, max: 80 }) }),
  ),
  race: fc.record({
    spaces: fc.integer({ min: 10, max: 50 }),
    finish: fc.constantFrom('first', 'furthest'),
  }),
}

export const anyGame = (kind) =>
  fc
    .tuple(fc.nat(), ANY_RULES[kind], fc.integer({ min: 2, max: 6 }))
    .map(([seed, rules, seats]) =>
      randomGame(seed, { kind, rules, seats: range(seats).map(String) }),
    )
