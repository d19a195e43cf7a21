import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { historyFile } from './history'
import { aboutToImport, report } from './support'

const GAMES = 100_000

/** Runs in main, since the test's own Node may have no SQLite. Version 1's triggers fill the totals. */
function copyIntoVersion1(_, [from, to]) {
  const db = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(to)
  db.prepare('ATTACH ? AS today').run(from)
  db.exec(`BEGIN; DELETE FROM seats; DELETE FROM games;
    INSERT INTO games SELECT seq, id, kind, finished, started, json FROM today.games;
    INSERT INTO seats SELECT * FROM today.seats; COMMIT`)
  db.close()
}

/** Runs in main. */
function fingerprint(_, path) {
  const db = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, { readOnly: true })
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256')
  const tables = ['games ORDER BY seq', 'seats', 'stickers']
  for (const table of tables)
    for (const row of db.prepare(`SELECT * FROM ${table}`).iterate())
      hash.update(JSON.stringify(row))
  db.close()
  return hash.digest('hex')
}

test('upgrading a version 1 folder', async () => {
  const app = await aboutToImport(historyFile(GAMES, 0))
  await app.call('importFile')
  const gamesPath = () => join(app.folder, 'games.sqlite')
  const today = gamesPath()
  const expected = await app.electron.evaluate(fingerprint, today)
  app.folder = join(app.scratch, 'version 1')
  cpSync('fixtures/data-v1', app.folder, { recursive: true })
  await app.electron.evaluate(copyIntoVersion1, [today, gamesPath()])
  await app.quit()

  const first = await app.start()
  await first.waitForFunction(() => document.querySelector('progress')?.position > 0.5, null, {
    timeout: 120_000,
  })
  const killedAt = await first.getByRole('progressbar').evaluate((bar) => bar.position)
  await app.kill()

  const began = Date.now()
  const page = await app.start()
  const times = await page.evaluate(async () => {
    const times = []
    window.mudlark.onEvent(({ type }) => type === 'progress' && times.push(Date.now()))
    await window.mudlark.listNotices()
    return [...times, Date.now()]
  })
  expect(await app.call('listGames')).toMatchObject({ total: GAMES })
  expect(await app.call('listNotices')).toEqual([])
  expect(await app.electron.evaluate(fingerprint, gamesPath())).toBe(expected)
  await app.dispose()

  const seconds = (time) => `${(time / 1000).toFixed(1)} s`
  const silence = Math.max(...times.slice(1).map((time, index) => time - times[index]))
  report(
    'Upgrading a version 1 folder of 100,000 games',
    `${seconds(times.at(-1) - began)}, with ${times.length - 1} reports: the first after ${seconds(times[0] - began)}, and none for ${seconds(silence)} at most`,
    'Shows progress',
  )
  report('Killing it first', `At ${(100 * killedAt).toFixed(0)}%. Every game is there`, 'Safe')
})
