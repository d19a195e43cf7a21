import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { range } from '@shared/lists'
import { CLASSIC } from '@shared/rules'
import { advance, promptOf, replay } from '../engine/fold'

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

/** A whole game played with seeded dice. */
export function randomGame(seed, { kind = 'mud', ...fields } = {}) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const game = {
    id: `game-${seed}`,
    kind,
    rules: CLASSIC[kind],
    dice: 'app',
    seats: ['a', 'b'],
    startedAt: new Date(Date.UTC(2026, 0, 1) + (seed % 1e6) * 60_000).toISOString(),
    inputs: [],
    ...fields,
  }
  const replayed = replay(game)
  for (let prompt; (prompt = promptOf(replayed));) {
    const input =
      prompt.type === 'guess'
        ? { guess: uniformInt(generator, 0, 1) ? 'odd' : 'even' }
        : { faces: range(prompt.dice).map(() => uniformInt(generator, 1, 6)) }
    advance(replayed, input)
    game.inputs.push(input)
  }
  return game
}

export const anyGame = (kind) =>
  fc
    .tuple(fc.nat(), ANY_RULES[kind], fc.integer({ min: 2, max: 6 }))
    .map(([seed, rules, seats]) =>
      randomGame(seed, { kind, rules, seats: range(seats).map(String) }),
    )
