import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range, sum } from '@shared/lists'
import { replay, resultOf } from '../../engine/replay'
import { openApp } from '../../testing/app'
import { randomGame } from '../../testing/randomGame'

const MUD = { kind: 'mud', rules: CLASSIC.mud }
const RACE = { kind: 'race', rules: CLASSIC.race }

test.each([
  MUD,
  { ...MUD, rules: { dice: 2, stuckFaces: [1, 2, 6], turns: 1, scoring: 'gentle' } },
  RACE,
  { ...RACE, rules: { spaces: 10, finish: 'furthest' } },
])('the exact outcome of $kind with $rules is what whole games come to', async (experiment) => {
  const app = await openApp()
  const trials = 3_000
  const exact = await app.ask('exactOutcome', experiment)
  const { kind, rules } = experiment
  const seats = 2
  const games = range(trials).map((seed) =>
    replay(randomGame(seed, { kind, rules, seats: range(seats).map(String) })),
  )
  const alone = (seed) => replay(randomGame(seed, { kind, rules, seats: ['a'] }))
  const values = games.map(({ steps }, seed) => {
    if (kind === 'mud') return steps.find(({ after }) => after.turn > 0).after.totals[0]
    // A race stops when anyone is home, which would hide slow runs.
    return alone(seed).state.turn
  })
  const results = games
    .map(resultOf)
    .map(({ winners }) => (winners.length > 1 ? seats : winners[0]))

  for (const [chances, seen] of [
    [exact.shares, values],
    [[...exact.chances.win, exact.chances.draw], results],
  ]) {
    const strays = chances.filter((chance, value) => {
      const share = seen.filter((one) => one === value).length / trials
      return Math.abs(share - chance) > 4.5 * Math.sqrt(chance / trials) + 2 / trials
    })
    expect(strays).toEqual([])
  }
  expect(sum(values) / trials / exact.mean).toBeCloseTo(1, 1)
})

test('a table is saved as CSV', async () => {
  const app = await openApp()
  const path = await app.save('saveTable', {
    fileName: 'Lab',
    format: 'csv',
    rows: [['=1+1', 'a,b', -0.5]],
  })
  expect(readFileSync(path, 'utf8')).toBe(`\uFEFF'=1+1,"a,b",-0.5\r\n`)
})
