import { cpus } from 'node:os'
import { join } from 'node:path'
import { _electron, expect, test } from '@playwright/test'
import { randomGame } from '../../src/main/testing/randomGame'
import { CLASSIC, KINDS } from '../../src/shared/games'
import { SANDBOX_FLAGS } from '../support/app'
import * as measure from './measuring'
import { aboutToImport, report } from './support'

const NAMES = ['Olivia', 'Ned', 'Joe', 'Sue', 'Zoë', '李明']
const LARGEST = { dice: 10, stuckFaces: [1], turns: 10, scoring: 'gentle' }
const MUD = { kind: 'mud', rules: CLASSIC.mud, dice: 'app', seats: ['Olivia', 'Ned'] }
const BARE = 'e2e/bench/bare.cjs'

const against = (value, base, unit, digits = 1) =>
  `${value.toFixed(digits)} ${unit} against ${base.toFixed(digits)} ${unit}: ${(value / base).toFixed(2)}×`

/** Olivia is in every game, and nine in ten are Mud: the hardest case for her profile page. */
function historyFile(count) {
  const games = Array.from({ length: count - 1 }, (_, seed) =>
    randomGame(seed, {
      kind: seed % 10 === 9 ? 'race' : 'mud',
      seats: ['Olivia', NAMES[1 + (seed % 5)]],
    }),
  )
  games.unshift(randomGame(1, { id: 'largest', rules: LARGEST, seats: NAMES }))
  const players = NAMES.map((name) => ({ id: name, name }))
  return JSON.stringify({ format: 'mudlark', version: 1, players, games })
}

async function withHistory(count) {
  const app = await aboutToImport(historyFile(count))
  await app.call('importFile')
  await app.quit()
  return app
}

test.describe.configure({ mode: 'serial' })
let small
let large

test.beforeAll(async () => {
  test.setTimeout(600_000)
  small = await withHistory(100)
  large = await withHistory(100_000)
  console.log(`${cpus().length} cores of ${cpus()[0].model}`)
})

test.afterAll(() => Promise.all([small.dispose(), large.dispose()]))

test('launch', async () => {
  const [own, bare] = await measure.medians(
    51,
    () => measure.launchTime('out/main/index.cjs', large.folder),
    () => measure.launchTime(BARE, join(large.scratch, 'bare')),
  )
  report('Launch to a usable window, against a bare one', against(own, bare, 'ms', 0), '1.3×')
})

test('chances from cold', async () => {
  const cold = (gameId) => async () => {
    await small.launch()
    await small.page.waitForTimeout(500)
    const time = await measure.callTime(small, 'openGame', { gameId })
    await small.quit()
    return time
  }
  const [mud, race, largest] = await measure.medians(
    5,
    cold('game-0'),
    cold('game-9'),
    cold('largest'),
  )
  report(
    'Chances for a whole classic game, from cold',
    `Mud ${mud.toFixed(1)} ms, race ${race.toFixed(1)} ms`,
    '20 ms',
  )
  report('The same for the largest rule set', `${largest.toFixed(0)} ms`, '500 ms')
})

test('requests', async () => {
  await small.launch()
  await large.launch()
  const compare = async (what, time, goal = '1.2×') => {
    const [many, few] = await measure.medians(
      31,
      () => time(large),
      () => time(small),
    )
    report(`${what}, 100,000 games against 100`, against(many, few, 'ms', 2), goal)
  }
  await compare('First History page', (app) =>
    measure.callTime(app, 'listGames', { limit: 30 }, 10),
  )
  await compare('Opening a review', (app) =>
    measure.callTime(app, 'openGame', { gameId: 'game-50' }, 10),
  )
  await compare('A move', (app) => measure.moveTime(app, MUD), '1.2×, and 16.7 ms')

  const [profile, dice] = await measure.medians(
    11,
    () => measure.callTime(large, 'playerRecord', { playerId: 'Olivia', kind: 'mud' }),
    () => measure.callTime(large, 'checkDice', {}),
  )
  report('A profile page', `${profile.toFixed(0)} ms`, '200 ms')
  report('The dice check', `${dice.toFixed(1)} ms`, '200 ms')
  await large.quit()

  const million = { ...MUD, seats: 2, measure: 'turnScore', trials: 1_000_000 }
  const [time] = await measure.medians(3, (seed) =>
    measure.callTime(small, 'simulate', { ...million, seed }),
  )
  // Each trial is a game of six turns.
  report('Simulation', `${(6000 / time).toFixed(2)} million turns a second`, '1 million')
  await small.quit()
})

test('motion', async () => {
  const page = await small.launch()
  await small.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(1280, 800),
  )
  for (const kind of KINDS) {
    const throws = []
    for (let game = 0; game < 15; game++) {
      const request = { kind, rules: CLASSIC[kind], dice: 'app', seats: NAMES }
      await small.show('game', (await small.call('startGame', request)).game.id)
      await page.waitForTimeout(1_500)
      throws.push(await measure.throwOnce(small))
    }
    const [rate, delay] = ['rate', 'delay'].map((figure) =>
      measure.median(throws.map((one) => one[figure])),
    )
    report(`A throw with six players, ${kind}`, `${rate.toFixed(0)} frames a second`, '55')
    report(`From a press to motion, ${kind}`, `${delay.toFixed(0)} ms`, '50 ms')
  }
  await small.quit()
})

test('memory and rest', async () => {
  const bareApp = await _electron.launch({
    args: [BARE, `--user-data-dir=${join(small.scratch, 'bare')}`, ...SANDBOX_FLAGS],
  })
  const barePage = await bareApp.firstWindow()
  await barePage.waitForTimeout(2000)
  const atLaunch = await measure.processes(bareApp)
  await measure.soundOnce(barePage)
  await barePage.waitForTimeout(10_000)
  const withSound = await measure.processes(bareApp)
  const [bare] = await measure.medians(5, () => measure.memory(bareApp))
  await bareApp.close()

  const page = await large.launch()
  await page.waitForTimeout(2000)
  expect(await measure.processes(large.electron)).toEqual(atLaunch)
  const sitDown = async (rules) => {
    await large.show('game', (await large.call('startGame', { ...MUD, rules })).game.id)
    await page.waitForTimeout(600)
  }
  const memoryNow = async () => {
    await page.waitForTimeout(10_000)
    return (await measure.medians(5, () => measure.memory(large.electron)))[0]
  }

  for (let game = 0; game < 5; game++) await sitDown(MUD.rules).then(() => measure.throwOnce(large))
  report(
    'Memory in a game, against a bare window',
    against(await memoryNow(), bare, 'MB', 0),
    '1.3×',
  )
  expect(await measure.processes(large.electron)).toEqual(withSound)
  console.log(`Both have at launch: ${atLaunch.join(', ')}. In a game: ${withSound.join(', ')}.`)
  // The animals idle for half a minute.
  await page.waitForTimeout(25_000)
  const [rest] = await measure.medians(5, () => measure.cpuOver(large, 4))
  report('Processor use at rest', `${rest.toFixed(1)}% of a core`, '0%')

  await large.call('updateSettings', { pace: 'instant' })
  await sitDown({ ...MUD.rules, turns: 1 })
  const levels = []
  for (let batch = 0; batch < 4; batch++) {
    await measure.playAtTheTable(large, 50)
    levels.push((await memoryNow()).toFixed(0))
  }
  report('Memory after 50, 100, 150 and 200 games', `${levels.join(', ')} MB`, 'level')
})

for (const count of [10_000, 100_000]) {
  test(`files of ${count} games`, async () => {
    const text = historyFile(count)
    let app
    const [importing, peak, exporting] = await measure.medians(
      3,
      async () => {
        await app?.dispose()
        app = await aboutToImport(text)
        return measure.callTime(app, 'importFile')
      },
      () => app.electron.evaluate(() => process.resourceUsage().maxRSS / 1024),
      () => measure.callTime(app, 'exportFile'),
    )
    await app.dispose()
    const seconds = (time) => `${(time / 1000).toFixed(1)} s`
    report(
      `A file of ${count.toLocaleString('en')} games, ${(text.length / 1e6).toFixed(0)} MB`,
      `import ${seconds(importing)}, peak ${peak.toFixed(0)} MB; export ${seconds(exporting)}`,
      'linear',
    )
  })
}
