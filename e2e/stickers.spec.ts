import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { binned } from '../src/shared/testing/binned'
import { CASES, expect, test } from './support/app'

test.use({ isStill: true })

const [MUD] = CASES
const throws = (...list) => list.map((faces) => ({ faces: [...faces].map(Number) }))
const link = (page, name) => page.getByRole('link', { name })

test('a sticker opens its throw, and its hat goes and comes with its game', async ({
  app,
  page,
}) => {
  const inputs = throws('22222', '13466', '12346')
  const gameId = await app.record({ ...MUD, names: ['Dad', 'Mia'], inputs })
  await link(page, 'Players').click()
  await link(page, 'Mia 1 of 20 stickers').click()
  await expect(page.getByRole('listitem').filter({ hasText: 'Zoom ahead' })).toContainText(
    'Not earned',
  )
  await expect(link(page, 'Zoom ahead')).toHaveCount(0)
  await expect(page.getByRole('radio', { name: /^Top hat.*Zoom ahead/ })).toBeDisabled()

  await link(page, 'Squeaky clean').click()
  await expect(page.getByRole('slider', { name: 'Roll' })).toHaveValue('2')
  await page.goBack()

  const hat = page.getByRole('radio', { name: 'Party hat' })
  await hat.check()
  await expect.poll(() => app.call('listPlayers')).toMatchObject([{}, { hat: 'party' }])
  await app.call('moveToBin', binned('game', gameId))
  await expect(page.getByRole('radio', { name: 'No hat' })).toBeChecked()
  await expect(hat).toBeDisabled()
  await app.call('bringBack', binned('game', gameId))
  await expect(hat).toBeChecked()
})

test('a review’s address may name any throw, or none', async ({ app, page }) => {
  const gameId = await app.record({ ...MUD, inputs: throws('13466', '13466') })
  for (const [at, shown] of Object.entries({
    '/0': '0',
    '': '2',
    '/1': '1',
    '/99': '2',
    '/x': '2',
  })) {
    await app.show('review', gameId + at)
    await expect(page.getByRole('slider', { name: 'Roll' })).toHaveValue(shown)
  }
})

test('computers stand apart, and are not ranked with people', async ({ app, page }) => {
  await app.call('createPlayer', { name: 'Olivia', computer: true })
  await app.record(MUD)
  await app.show('players')
  await expect(page.getByRole('list', { name: 'Robots' }).getByRole('link')).toHaveText([/Olivia/])
  await app.show('history')
  await link(page, 'Family leaderboard').click()
  const rowsOf = (name) => page.getByRole('region', { name }).getByRole('rowheader')
  await expect(rowsOf('Family leaderboard')).toHaveText([/^\s*1\s*Ned/])
  await expect(rowsOf('Robots')).toHaveText([/^\s*Olivia/])
})

test('of thousands of players a few are drawn, and a search finds any', async ({ app, page }) => {
  const players = Array.from({ length: 3000 }, (_, n) => ({ id: `p${n}`, name: `Pupil ${n}` }))
  const path = join(app.scratch, 'school.mudlark')
  writeFileSync(path, JSON.stringify({ format: 'mudlark', version: 1, players, games: [] }))
  await app.choose(path)
  await app.call('importFile')
  for (const screen of ['players', 'standings']) {
    await app.show(screen)
    await expect(page.getByText('Showing 40 of 3,000 players')).toBeVisible()
    await expect(link(page, 'Pupil')).toHaveCount(40)
    await page.getByLabel('Find a player').fill('PIL 2999')
    await expect(link(page, 'Pupil')).toHaveText([/Pupil 2999/])
  }
  await app.show('lab', 'dice')
  await page.getByLabel('Rolled by').waitFor()
  await page.getByLabel('Find a player').fill('PIL 2999')
  await expect(page.getByLabel('Rolled by').getByRole('option')).toHaveText([
    'Everyone',
    'Pupil 2999',
  ])
})

test('a long upgrade shows its progress, and can be left half way', async ({ app }) => {
  test.slow()
  app.folder = join(app.scratch, 'version 1')
  cpSync('fixtures/data-v1', app.folder, { recursive: true })
  // The test's own Node may have no SQLite.
  const total = await app.electron.evaluate(
    (_, path) => {
      const db = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path)
      db.exec(`
      WITH RECURSIVE copies (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM copies WHERE n < 20000)
      INSERT INTO games (id, kind, finished, started, json)
      SELECT 'copy-' || n, kind, finished, started, json_set(json, '$.id', 'copy-' || n)
      FROM copies, (SELECT * FROM games WHERE finished LIMIT 1)`)
      const { total } = db.prepare('SELECT count(*) AS total FROM games').get()
      db.close()
      return total
    },
    join(app.folder, 'games.sqlite'),
  )
  await app.quit()

  const page = await app.start()
  const isShown = ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible()
  await expect.poll(() => app.electron.evaluate(isShown)).toBe(true)
  await expect(page.getByRole('progressbar')).toHaveAttribute('max', String(total))
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', String(total))
  await app.quit()

  await (await app.start()).getByRole('navigation', { name: 'Main' }).waitFor({ timeout: 120_000 })
  await expect(app.page.getByRole('progressbar')).toHaveCount(0)
  expect(await app.call('listGames')).toMatchObject({ total })
  expect(await app.call('listNotices')).toEqual([])
})
