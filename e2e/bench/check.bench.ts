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

test('running programs', async () => {
  test.setTimeout(600_000)
  const programs = JSON.parse(example('python/expected.json')).map(({ file }) =>
    example(`python/${file}`),
  )
  const [firsts, saves] = [[], []]
  for (const round of range(3)) {
    const app = new Mudlark()
    const page = await app.launch()
    await app.menu('check')
    await page.getByRole('textbox').waitFor()
    const path = join(app.scratch, 'mud.py')
    async function timeUntil(verdict, action) {
      const start = performance.now()
      await action()
      await page.waitForFunction(
        (verdict) => document.querySelector(`[role=status] [data-outcome=${verdict}]`),
        verdict,
      )
      return performance.now() - start
    }
    // These are the slowest: every function is tested, and then whole games are played.
    writeFileSync(path, example('python/mud-right.py'))
    firsts.push(await timeUntil('right', () => app.drop(path)))
    for (const [name, verdict] of [
      ['mud-total-not-kept', 'wrong'],
      ['mud-right', 'right'],
    ]) {
      await page.waitForTimeout(3000)
      const time = await timeUntil(verdict, () =>
        writeFileSync(path, `${example(`python/${name}.py`)}# saved\n`),
      )
      if (verdict === 'right') saves.push(time)
    }
    if (round === 2) {
      const folder = join(app.scratch, 'class')
      mkdirSync(folder)
      for (const index of range(30))
        writeFileSync(
          join(folder, `${index}.py`),
          `${programs[index % programs.length]}# ${index}\n`,
        )
      await app.show('play')
      await app.choose(folder)
      report(
        'Checking 30 programs',
        seconds(await measure.callTime(app, 'checkFiles', { ...MUD, as: 'folder' })),
        '60 s',
      )
    }
    await app.dispose()
  }
  const median = (times) => seconds(times.toSorted((a, b) => a - b)[1])
  report('The first result for a program', median(firsts), '4 s')
  report('A result after a save', median(saves), '2 s')
})
