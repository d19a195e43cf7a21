import { execFile } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from '@playwright/test'
import electronPath from 'electron'
import { CLASSIC } from '../../src/shared/games'
import { range } from '../../src/shared/lists'
import { example, Mudlark, SANDBOX_FLAGS } from '../support/app'
import * as measure from './measuring'
import { report } from './support'

const MUD = { kind: 'mud', rules: CLASSIC.mud }
const SAMPLES = JSON.parse(example('programs/expected.json'))
const CLASSIC_MUD = SAMPLES.filter(({ flags }) => /^--game=mud(,--turns=3)?$/.test(flags))

const filling = (text) => text.repeat(Math.floor(1_000_000 / Buffer.byteLength(text)))
const WORST_PASTES = {
  faces: filling('1'),
  'lines of faces': filling('1\n'),
  accents: filling('\u0301\u0323'),
  games: filling(example('mud.txt')),
}

const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`

/** The longest that a timer on main's thread is kept waiting, in milliseconds. */
async function longestBlock(app, work) {
  const watch = await app.electron.evaluateHandle(() => {
    const delays = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution: 1 })
    delays.enable()
    return delays
  })
  await work()
  return watch.evaluate((delays) => (delays.disable(), delays.max / 1e6))
}

function folderOf(app, name, samples) {
  const folder = join(app.scratch, name)
  mkdirSync(folder)
  for (const index of range(1000))
    writeFileSync(
      join(folder, `${index}.txt`),
      example(`programs/${samples[index % samples.length].file}`),
    )
  return folder
}

test('checking programs', async () => {
  const app = new Mudlark()
  await app.launch()
  const folder = folderOf(app, 'mixed', SAMPLES)

  async function byCommand() {
    const start = performance.now()
    const args = [...SANDBOX_FLAGS, '.', 'check', folder]
    const { stdout } = await promisify(execFile)(electronPath, args).catch((ending) => ending)
    expect(stdout).toContain('1,000 files')
    return performance.now() - start
  }
  const inTheApp = (folder) => async () => {
    await app.choose(folder)
    return measure.callTime(app, 'checkFiles', { ...MUD, as: 'folder' })
  }
  const oneExercise = inTheApp(folderOf(app, 'class', CLASSIC_MUD))
  const [classTime, appTime, commandTime] = await measure.medians(
    3,
    oneExercise,
    inTheApp(folder),
    byCommand,
  )
  report('Checking 1,000 outputs of the chosen rules, in the app', seconds(classTime), '5 s')
  report('The same when most are of other rules or the other game', seconds(appTime), '5 s')
  report('That mix with `mudlark check`, which finds the game', seconds(commandTime), '5 s')

  for (const [name, text] of Object.entries(WORST_PASTES)) {
    const start = performance.now()
    const block = await longestBlock(app, () =>
      measure.callTime(app, 'checkOutput', { ...MUD, text }),
    )
    const figure = `${block.toFixed(0)} ms, of ${seconds(performance.now() - start)} in all`
    report(`The longest that main is blocked by 1 MB of ${name}`, figure, '50 ms')
  }
  await app.dispose()
})
