import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CASES, example, examplePath, expect, test } from './support/app'
import { announcement, button, inRowMenu } from './support/table'

test.use({ isStill: true })

const [MUD, RACE] = CASES
const total = async (app) => (await app.call('listGames')).total

test('an import reports, offers a merge, and adds nothing the second time', async ({
  app,
  page,
}) => {
  await app.seat(['olivia'])
  await app.choose(examplePath('classic.mudlark'))
  await app.menu('import')
  await expect(page.getByRole('dialog')).toContainText(
    /2 games added.*the new one is called Olivia 2/s,
  )
  await button(page, 'Merge into olivia').click()
  await expect(page.getByText('Merged into olivia.')).toBeVisible()
  await button(page, 'Done').click()
  await app.menu('import')
  await expect(page.getByRole('dialog')).toContainText(/0 games added.*2 games were already here/s)
  expect(await app.call('listPlayers')).toHaveLength(4)
})

test('a dropped file is imported, and a bad one is refused with its place', async ({
  app,
  page,
}) => {
  const broken = join(app.scratch, 'broken.mudlark')
  writeFileSync(broken, example('classic.mudlark').replace('[2, 6, 1]', '[2, 6, 1, 1]'))
  await app.drop(broken)
  await expect(page.getByRole('dialog')).toContainText(
    'game 1, roll 2: 4 dice were given, but 3 were free',
  )
  expect(await total(app)).toBe(0)
  await button(page, 'Done').click()
  await app.drop(examplePath('classic.mudlark'))
  await expect(page.getByRole('dialog')).toContainText('2 games added')
})

test('a file opened from the system is imported', async ({ unlaunched: app }) => {
  const path = join(app.scratch, '李明 games.MUDLARK')
  copyFileSync(examplePath('classic.mudlark'), path)
  await expect((await app.launch(path)).getByRole('dialog')).toContainText('2 games added')
})

test('a long import shows progress, leaves the app answering, and can be cancelled', async ({
  app,
  page,
}) => {
  const file = JSON.parse(example('classic.mudlark'))
  file.games = Array.from({ length: 100_000 }, (_, index) => ({ ...file.games[1], id: `${index}` }))
  writeFileSync(join(app.scratch, 'big.mudlark'), JSON.stringify(file))
  await app.choose(join(app.scratch, 'big.mudlark'))
  await app.menu('import')
  await expect(page.getByText('of 100,000 games')).toBeVisible()
  expect(await total(app)).toBe(0)
  await button(page, 'Cancel').click()
  await expect(page.getByLabel('Messages')).toContainText('The import was cancelled')
  expect([await total(app), await app.call('listPlayers')]).toEqual([0, []])
})

test('the filtered list exports as a file and as a spreadsheet', async ({ app, page }) => {
  await app.record(MUD)
  await app.record({ ...RACE, names: ['=1+1', 'Lee, "Jo"'] })
  await app.show('history')
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'Chance Race' })
  await expect(announcement(page)).toHaveText('1 game')
  const save = async (format, name, contents) => {
    await app.choose(join(app.scratch, name))
    await button(page, 'Export').click()
    await page.getByRole('button', { name: format }).click()
    await expect(page.getByText(`Saved ${contents} as ${name}.`)).toBeVisible()
    return readFileSync(join(app.scratch, name), 'utf8')
  }
  expect(
    JSON.parse(await save('Mudlark file', 'race.mudlark', '1 game and 2 players')).games[0].inputs,
  ).toEqual(RACE.inputs)
  expect(await save('CSV of results', 'race.csv', '1 game')).toMatch(
    /'=1\+1"?,21,won.*"Lee, ""Jo""",15,lost/s,
  )
})

for (const [store, notice] of [
  ['games.sqlite', 'restored from a backup, with everything up to'],
  ['profiles.json', 'was damaged. Every player and class was recovered'],
]) {
  test(`a ruined ${store} is restored, and the window says so`, async ({ app }) => {
    const gameId = await app.record(MUD)
    await app.quit()
    writeFileSync(join(app.folder, store), Buffer.alloc(5000))
    const page = await app.launch()
    await expect(page.getByRole('alert').first()).toContainText(notice)
    expect(await app.call('transcript', { gameId })).toBe(example('mud.txt'))
    expect(readdirSync(join(app.folder, 'damaged'))).toHaveLength(1)
  })
}

test('damage that the first screen meets is mended, and the window says so', async ({ app }) => {
  await app.record(MUD)
  const path = join(app.folder, 'games.sqlite')
  const { start, end } = await app.electron.evaluate((_, path) => {
    const db = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path)
    const place = db
      .prepare(
        `SELECT (rootpage - 1) * page_size AS start, rootpage * page_size AS end
         FROM sqlite_schema, pragma_page_size WHERE name = 'group_totals'`,
      )
      .get()
    db.close()
    return place
  }, path)
  await app.quit()
  writeFileSync(path, readFileSync(path).fill(0, start, end))
  const page = await app.launch()
  await expect(page.getByRole('alert').first()).toContainText('restored from a backup')
  expect(await total(app)).toBe(1)
})

test('Settings restores a backup', async ({ app }) => {
  await app.record(MUD)
  await app.quit()
  const page = await app.launch()
  await app.record(RACE)
  await app.menu('settings')
  await button(page, 'Restore from backup').click()
  await page.getByRole('radio', { name: '1 game, 2 players' }).first().check()
  await button(page, 'Restore').click()
  await expect(page.getByText('The backup was restored.')).toBeVisible()
  expect(await total(app)).toBe(1)

  // A setting is no change to the games or the players, so the offer stays.
  await app.call('updateSettings', { muted: true })
  await expect(button(page, 'Turn sound on')).toBeVisible()
  await button(page, 'Undo').dblclick()
  await expect(page.getByText('as it was before the restore')).toBeVisible()
  expect(await total(app)).toBe(2)
  await button(page, 'Restore from backup').click()
  await expect(page.getByRole('radio', { name: 'Before a restore' })).toHaveCount(1)

  await page.getByRole('radio', { name: '1 game, 2 players' }).first().check()
  await button(page, 'Restore').click()
  await expect(button(page, 'Undo')).toBeVisible()
  await app.seat(['Newcomer'])
  await expect(button(page, 'Undo')).toBeHidden()
})

test('a double click deletes one game, which comes back after a restart', async ({ app, page }) => {
  for (const game of [MUD, MUD, RACE]) await app.record(game)
  const { games } = await app.call('listGames')
  await app.show('history')
  await (await inRowMenu(page, 'Delete game')).click()
  await expect(announcement(page)).toHaveText('2 games')
  // The second half lands on the game that was under the menu.
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await (await inRowMenu(page, 'Delete game')).dblclick()
  await expect(announcement(page)).toHaveText('1 game')
  await expect(page.getByLabel('Messages')).toContainText('Recently deleted')
  await app.quit()

  const next = await app.launch()
  await app.show('history')
  await next.getByRole('link', { name: 'Recently deleted' }).click()
  for (const left of [2, 1]) {
    await expect(button(next, 'Bring back')).toHaveCount(left)
    await button(next, 'Bring back').first().dblclick({ delay: 100 })
  }
  await expect(next.getByText('Nothing here')).toBeVisible()
  expect((await app.call('listGames')).games).toMatchObject(games)
})

test('History says which games it cannot read, and sets a damaged one aside', async ({
  app,
  page,
}) => {
  for (const game of [MUD, MUD, RACE]) await app.record(game)
  await app.electron.evaluate(({ app }) => {
    const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
    // A backup may be reading the file just now.
    const db = new DatabaseSync(`${app.getPath('userData')}/games.sqlite`, { timeout: 15_000 })
    db.exec(`UPDATE games SET json = substr(json, 1, 400) WHERE seq = 1;
      UPDATE games SET json = json_set(json, '$.rules.doubles', json('true')) WHERE seq = 2`)
    db.close()
  })
  await app.show('history')
  await expect(page.locator('.games').getByRole('listitem')).toContainText([
    'Joe won',
    '"doubles"',
    'damaged',
  ])
  await button(page, 'Move to a file').last().click()
  await expect(announcement(page)).toHaveText('2 games')
  await app.choose(join(app.folder, 'damaged', ...readdirSync(join(app.folder, 'damaged'))))
  await app.menu('import')
  await expect(page.getByRole('dialog')).toContainText('1 game added')
})

test('the version 1 data folder opens', async ({ unlaunched: app }) => {
  cpSync('fixtures/data-v1', app.folder, { recursive: true })
  const page = await app.launch()
  await expect(page.getByRole('link', { name: 'Continue' }).first()).toBeVisible()
  expect(await app.call('listNotices')).toEqual([])
})

test('data from a newer version is left untouched, and the window says why', async ({ app }) => {
  await app.record(MUD)
  await app.quit()
  const path = join(app.folder, 'profiles.json')
  const newer = JSON.stringify({ version: 99, people: [] })
  writeFileSync(path, newer)
  const page = await app.launch()
  await expect(page.getByRole('alert').first()).toContainText('a newer version of Mudlark')
  expect(await app.ask('createPlayer', { name: 'Joe' })).toMatchObject({ code: 'newer-data' })
  await app.quit()
  expect(readFileSync(path, 'utf8')).toBe(newer)
})
