import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sum } from '@shared/lists'
import { CLASSIC } from '@shared/games'
import { openApp, refusal } from '../testing/app'

const MUD = { kind: 'mud', rules: CLASSIC.mud, seats: 2, measure: 'turnScore' }
const RACE = { kind: 'race', rules: CLASSIC.race, seats: 2, measure: 'turnsToFinish' }

test('a seed repeats a run, and nothing enters History', async () => {
  const app = await openApp()
  const run = (seed) => app.ask('simulate', { ...MUD, trials: 500, seed })
  const first = await run()
  expect([first.trials, sum(first.counts)]).toEqual([500, 500])
  expect(await run(first.seed)).toEqual(first)
  expect((await run(first.seed + 1)).counts).not.toEqual(first.counts)
  expect(await app.listAll()).toEqual([])
})

test.each([
  MUD,
  { ...MUD, measure: 'gameScore' },
  { ...MUD, seats: 4, rules: { dice: 2, stuckFaces: [1, 2, 6], turns: 1, scoring: 'gentle' } },
  RACE,
  { ...RACE, seats: 3, rules: { spaces: 10, finish: 'furthest' } },
])('$measure with $seats seats settles onto the exact outcome', async (experiment) => {
  const app = await openApp()
  const trials = 20_000
  const exact = await app.ask('exactOutcome', experiment)
  const run = await app.ask('simulate', { ...experiment, trials, seed: 1 })
  const chancesIn = ({ chances, shares }) => [...chances.win, chances.draw, ...shares]
  const simulated = chancesIn(run)
  const strays = chancesIn(exact).filter((chance, index) => {
    const margin = 4.5 * Math.sqrt(chance / trials) + 2 / trials
    return Math.abs((simulated[index] ?? 0) - chance) > margin
  })
  expect(strays).toEqual([])
  expect(run.mean / exact.mean).toBeCloseTo(1, 1)
  expect(Math.abs(run.median - exact.median)).toBeLessThanOrEqual(1)
})

test('a run can be stopped, and gives what it has so far', async () => {
  const app = await openApp()
  app.desktop.emit = ({ simulation }) => simulation.trials > 100 && app.call('stopSimulation')
  const stopped = await app.ask('simulate', { ...MUD, trials: 1_000_000, seed: 1 })
  expect(stopped.trials).toBeLessThan(1_000)
  expect(sum(stopped.counts)).toBe(stopped.trials)
})

test('a new run stops the one before', async () => {
  const app = await openApp()
  const [first, second] = await Promise.all(
    [1_000_000, 100].map((trials) => app.ask('simulate', { ...RACE, trials })),
  )
  expect([first.trials < 100, second.trials]).toEqual([true, 100])
})

test("a measure must be the game's own", async () => {
  const app = await openApp()
  const request = { ...RACE, measure: 'turnScore', trials: 1 }
  expect(await app.call('simulate', request)).toEqual(refusal('bad-request', 'no measure'))
})

test('a table is saved as CSV', async () => {
  const app = await openApp()
  const path = await app.save('saveTable', { fileName: 'Lab', rows: [['=1+1', 'a,b', -0.5]] })
  expect(readFileSync(path, 'utf8')).toBe(`\uFEFF'=1+1,"a,b",-0.5\r\n`)
})
