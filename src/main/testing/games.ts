import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { range } from '@shared/lists'
import { randomGame } from './randomGame'

export const SEED = 20_261_225

export const example = (name) => readFileSync(`fixtures/examples/${name}`, 'utf8')
export const CASES = JSON.parse(example('cases.json')).map((c) => ({ ...c, seats: c.names }))

const ANY_RULES = {
  mud: fc.record({
    dice: fc.integer({ min: 1, max: 10 }),
    stuckFaces: fc.subarray([1, 2, 3, 4, 5, 6], { minLength: 1, maxLength: 3 }),
    turns: fc.integer({ min: 1, max: 10 }),
    scoring: fc.constantFrom('classic', 'gentle'),
  }),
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
