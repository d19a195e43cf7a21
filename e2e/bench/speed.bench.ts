import { cpus } from 'node:os'
import { join } from 'node:path'
import { _electron, expect, test } from '@playwright/test'
import { CLASSIC, KINDS } from '../../src/shared/games'
import { SANDBOX_FLAGS } from '../support/app'
import { MUD, NAMES, TO_500, withHistory } from './history'
import * as measure from './measuring'
import { against, report } from './support'

const BARE = 'e2e/bench/bare.cjs'
/** Seconds. Asking for the figure costs a few milliseconds, which a short rest would show. */
const REST = 40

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
    31,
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

/** A game of Mud is played on until its piles are nearly as high as they get. */
async function tableOfSix(kind) {
  const rules = kind === 'mud' ? TO_500 : CLASSIC[kind]
  const { game } = await large.call('startGame', { kind, rules, dice: 'app', seats: NAMES })
  for (let at = 0, best = 0; kind === 'mud' && best < 350; at++)
    best = Math.max(
      ...(await large.call('play', { gameId: game.id, at, move: { type: 'roll' } })).scores,
    )
  return game.id
}

test('motion', async () => {
  test.setTimeout(600_000)
  const page = await large.launch()
  await large.resize(1280, 800)
  for (const kind of KINDS) {
    const throws = []
    for (let game = 0; game < 9; game++) {
      await large.show('game', await tableOfSix(kind))
      await page.waitForTimeout(2_500)
      throws.push(await measure.throwOnce(large))
    }
    const [rate, delay] = ['rate', 'delay'].map((figure) =>
      measure.median(throws.map((one) => one[figure])),
    )
    report(`A throw with six players, ${kind}`, `${rate.toFixed(0)} frames a second`, '55')
    report(`From a press to motion, ${kind}`, `${delay.toFixed(0)} ms`, '50 ms')
  }
  await large.quit()
})

test('memory and rest', async () => {
  const bareApp = await _electron.launch({
    args: [BARE, `--user-data-dir=${join(small.scratch, 'bare')}`, ...SANDBOX_FLAGS],
  })
  const bareWindow = { electron: bareApp, page: await bareApp.firstWindow() }
  await bareWindow.page.waitForTimeout(2000)
  const atLaunch = await measure.processes(bareApp)
  await measure.soundOnce(bareWindow.page)
  await bareWindow.page.waitForTimeout(10_000)
  const withSound = await measure.processes(bareApp)
  const bare = await measure.memory(bareApp)
  console.log(`MB in a bare window: ${await measure.memoryByProcess(bareApp)}`)
  const bareRest = await measure.cpuOver(bareWindow, REST)
  const bareKept = await measure.memoryKept(bareWindow)
  await bareApp.close()

  const page = await large.launch()
  await page.waitForTimeout(2000)
  expect(await measure.processes(large.electron)).toEqual(atLaunch)
  const sitDown = async (rules) => {
    await large.show('game', (await large.call('startGame', { ...MUD, rules })).game.id)
    await page.waitForTimeout(600)
  }

  for (let game = 0; game < 5; game++) await sitDown(MUD.rules).then(() => measure.throwOnce(large))
  await page.waitForTimeout(10_000)
  const inGame = await measure.memory(large.electron)
  report('Memory in a game, against a bare window', against(inGame, bare, 'MB', 0), '1.3×')
  console.log(`MB in a game: ${await measure.memoryByProcess(large.electron)}`)
  expect(await measure.processes(large.electron)).toEqual(withSound)
  console.log(`Both have at launch: ${atLaunch.join(', ')}. In a game: ${withSound.join(', ')}.`)
  // The animals idle for half a minute.
  await page.waitForTimeout(25_000)
  const rest = await measure.cpuOver(large, REST)
  const figure = `${rest.toFixed(2)}% of a core, and a bare window ${bareRest.toFixed(2)}%`
  report('Processor use at rest', figure, '0%')
  const kept = await measure.memoryKept(large)
  report('Memory at rest, without garbage', against(kept, bareKept, 'MB', 0), '1.3×')

  await large.call('updateSettings', { pace: 'instant' })
  await sitDown({ ...MUD.rules, turns: 1 })
  const levels = []
  for (let batch = 0; batch < 4; batch++) {
    await measure.playAtTheTable(large, 50)
    levels.push((await measure.memoryKept(large)).toFixed(0))
  }
  report('The same after 50, 100, 150 and 200 games', `${levels.join(', ')} MB`, 'level')
})
