import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from '../src/shared/lists'
import { CASES, expect, test } from './support/app'

test.use({ isStill: true })

const drafts = (app) => readdirSync(app.scratch).filter((name) => name.endsWith('.partial'))

/** Sends the app a signal as a long export begins to write. */
async function signalDuringExport(app, signal) {
  const { game } = await app.call('openGame', { gameId: await app.record(CASES[0]) })
  const games = range(3_000).map((id) => ({ ...game, id: `game-${id}` }))
  const players = await app.call('listPlayers')
  const path = join(app.scratch, 'many.mudlark')
  writeFileSync(path, JSON.stringify({ format: 'mudlark', version: 1, players, games }))
  await app.choose(path)
  await app.call('importFile')
  await app.seat(['Latecomer'])

  await app.choose(join(app.scratch, 'games.xlsx'))
  const closed = app.electron.waitForEvent('close')
  await app.electron.evaluate(
    (_, [folder, signal]) => {
      const watcher = process.getBuiltinModule('fs').watch(folder, (_, name) => {
        if (!name.endsWith('.partial')) return
        watcher.close()
        process.kill(process.pid, signal)
      })
    },
    [app.scratch, signal],
  )
  await app.page.evaluate(() => void window.mudlark.exportFile({ format: 'xlsx' }))
  await closed
}

for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
  test(`${signal} stops an export tidily, and makes the last backup`, async ({ app }) => {
    test.skip(process.platform === 'win32', 'Windows has no signals.')
    const running = app.electron.process()
    await signalDuringExport(app, signal)
    expect(running.exitCode).toBe(0)
    expect(drafts(app)).toEqual([])

    await app.launch()
    expect((await app.call('listBackups'))[0]).toMatchObject({ games: 3_001, players: 3 })
  })
}

test('what a kill leaves of an export is removed at the next start', async ({ app }) => {
  await signalDuringExport(app, 'SIGKILL')
  expect(drafts(app)).toHaveLength(1)
  await app.launch()
  await expect.poll(() => drafts(app)).toEqual([])
})
