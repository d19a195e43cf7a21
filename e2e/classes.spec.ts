import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import writeExcelFile from 'write-excel-file/node'
import { binned } from '../src/shared/testing/binned'
import { CASES, example, expect, test } from './support/app'
import { expectBestPractice } from './support/axe'
import { announcement, button } from './support/table'

test.use({ isStill: true })

const [MUD] = CASES

const switcher = (page) => page.getByRole('combobox', { name: 'Class', exact: true })
const title = (page) => page.getByRole('heading', { level: 1 })
const namesOf = (list) => list.map(({ name }) => name)

/** A family with one finished game, and class 4B with one that is not. */
async function school(app) {
  const homeGame = await app.record(MUD)
  const { id: groupId } = await app.call('createGroup', { name: '4B' })
  const seats = (await app.call('addPlayers', { groupId, names: ['Sam', 'Ana'] })).map(
    ({ id }) => id,
  )
  const { game } = await app.call('startGame', { ...MUD, dice: 'app', seats })
  return { homeGame, groupId, seats, gameId: game.id }
}

test('a register is pasted, put right in its preview, and added to', async ({ app, page }) => {
  await app.show('players')
  await button(page, 'New class').click()
  await page.getByLabel('Class name').fill('4B')
  const paste = page.getByLabel('Paste or type the names')
  await paste.fill('Lee, Sam\nDiaz, Ana\nHart, Sam\nRoy, Joe')
  const name = (place) => page.getByLabel(`Name ${place}`)
  await expect(name(1)).toHaveValue('Sam Lee')
  await page.getByLabel('Column 1').selectOption('Leave out')
  await expect(name(3)).toHaveAccessibleDescription('Same name')
  await expectBestPractice(page)
  await button(page, 'Make the class').click()
  await expect(page.getByRole('alert')).toContainText('would be called Sam.')

  await name(3).fill('Sam H')
  await page.getByLabel('Add Joe').uncheck()
  await paste.fill(`Fox, Mia\n${await paste.inputValue()}`)
  await button(page, 'Make the class').click()
  await expect(title(page)).toHaveText('4B')
  await expect(switcher(page)).toHaveCount(0)

  await button(page, 'Add names').click()
  await paste.fill('Ana\nZoë\nZoë')
  await expect(name(1)).toHaveAccessibleDescription('Already in this class')
  await button(page, 'Leave out those already here').click()
  await button(page, 'Number them').click()
  await button(page, 'Add them').click()
  await expect(page.getByLabel('Messages')).toContainText('2 players added to 4B.')
  const everyone = namesOf(await app.call('listPlayers'))
  expect(everyone).toEqual(['Mia', 'Sam', 'Ana', 'Sam H', 'Zoë', 'Zoë 2'])
})

test('a register is opened or dropped as a file, and a bad one loses nothing', async ({
  app,
  page,
}) => {
  const fileOf = (name, bytes) => (
    writeFileSync(join(app.scratch, name), bytes),
    join(app.scratch, name)
  )
  await app.show('players')
  await button(page, 'New class').click()
  await page.getByLabel('Class name').fill('4B')
  await app.drop(
    fileOf(
      'class.csv',
      Buffer.from(`\uFEFF${example('registers/canvas-gradebook.txt')}`, 'utf16le'),
    ),
  )
  await expect(page.getByRole('heading', { name: '4 players to add' })).toBeVisible()
  await expect(page.getByLabel('Add Points Possible')).not.toBeChecked()
  await expectBestPractice(page)

  for (const [name, bytes, cause] of [
    ['old.csv', Buffer.from('Zoë', 'latin1'), 'UTF-8'],
    ['cut.xlsx', 'PK', 'isn’t a .csv or .xlsx'],
    ['huge.xlsx', zipSync({ 'a.xml': new Uint8Array(11e6) }), 'over 10 MB'],
  ]) {
    await app.drop(fileOf(name, bytes))
    await expect(page.getByRole('alert').first()).toContainText(cause)
    await expect(page.getByRole('heading', { name: '4 players to add' })).toBeVisible()
  }

  const born = { value: new Date('2016-03-01'), format: 'dd/mm/yyyy' }
  const rows = [
    ['Surname', 'Forename', 'Born'],
    ['Lee', 'Zoë', born],
    ['Diaz', 'Ana', null],
  ]
  const workbook = fileOf(
    'class.xlsx',
    await writeExcelFile([
      { sheet: '3A', data: [['Jo'], ['Max']] },
      { sheet: '4B', data: rows },
    ]).toBuffer(),
  )
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Open a file…').click()
  await (await chooser).setFiles(workbook)
  await page.getByLabel('Which sheet?').selectOption({ label: '4B' })
  await expect(page.getByLabel('Column 1')).toHaveValue('surname')
  await button(page, 'Make the class').click()
  await expect(title(page)).toHaveText('4B')
  expect(namesOf(await app.call('listPlayers'))).toEqual(['Zoë Lee', 'Ana Diaz'])
})

test('the switcher scopes each screen, and follows a game or a player', async ({ app, page }) => {
  const { homeGame, groupId, seats, gameId } = await school(app)
  const switchTo = (label) => switcher(page).selectOption({ label })
  const resume = page.getByRole('link', { name: 'Continue' })
  await page.getByRole('checkbox', { name: 'Olivia' }).check()
  await expect(resume).toHaveCount(0)
  await switchTo('4B')
  await expect(page.getByRole('checkbox', { name: 'Sam' })).toBeChecked()
  await expect(page.getByRole('checkbox', { name: 'Olivia' })).toHaveCount(0)
  await expect(resume).toBeVisible()
  await page.getByRole('checkbox', { name: 'Frog' }).check()
  await page.getByRole('button', { name: /^Play/ }).click()
  await expect(page).toHaveURL(/#\/game/)
  expect(namesOf(await app.call('listPlayers', { groupId }))).toEqual(['Sam', 'Ana', 'Frog'])

  await switchTo('Family')
  await expect(page.getByRole('checkbox', { name: 'Olivia' })).toBeChecked()
  await page.goBack()
  await expect(switcher(page)).toHaveValue(groupId)

  await app.call('moveToBin', binned('game', gameId))
  await app.show('review', homeGame)
  await expect(switcher(page)).toHaveValue('first')
  await switchTo('4B')
  await expect(page.getByRole('link', { name: 'Recently deleted' })).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('Olivia')
  await switchTo('Family')
  await expect(page.getByRole('main')).toContainText('Olivia')

  await app.show('player', seats[0])
  await button(page, 'Merge').click()
  const choices = page.getByLabel('Merge into').getByRole('option')
  await expect(choices).toHaveText(['Choose a player', 'Ana', 'Frog'])
  await button(page, 'Cancel').click()
  await switchTo('Family')
  await expect(title(page)).toHaveText('Family')
  await expectBestPractice(page)

  await app.show('lab', 'dice')
  await expect(page.getByText('None have been rolled yet.')).toHaveCount(1)
  await switchTo('4B')
  await expect(page.getByText('None have been rolled yet.')).toHaveCount(2)
  await app.show('standings')
  await expect(
    page.getByRole('region', { name: 'Class leaderboard' }).getByRole('link'),
  ).toHaveCount(3)
})

test('a review that opens just after a switch does not bring its class back', async ({
  app,
  page,
}) => {
  const { homeGame, groupId } = await school(app)
  await page.getByRole('checkbox', { name: 'Olivia' }).waitFor()
  await switcher(page).evaluate(
    async (select, [gameId, groupId]) => {
      location.hash = `#/review/${gameId}`
      await new Promise((onArrival) =>
        new MutationObserver(onArrival).observe(document.querySelector('main'), {
          childList: true,
        }),
      )
      select.value = groupId
      select.dispatchEvent(new Event('change', { bubbles: true }))
    },
    [homeGame, groupId],
  )
  await expect(title(page)).toHaveText('History')
  await expect(switcher(page)).toHaveValue(groupId)
})

test('a class is renamed, exported, deleted and brought back', async ({ app, page }) => {
  await school(app)
  const path = join(app.scratch, 'class.mudlark')
  const exported = () => namesOf(JSON.parse(readFileSync(path, 'utf8')).players).sort()
  await app.choose(path)
  await switcher(page).selectOption({ label: '4B' })
  await app.menu('export')
  await expect(page.getByLabel('Messages')).toContainText('Saved 2 games')

  await app.show('history')
  await button(page, 'Export').click()
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Export all of 4B’s games')
  await page.getByRole('button', { name: /^Mudlark file/ }).click()
  await expect(page.getByLabel('Messages')).toContainText('Saved 1 game')

  await app.show('players')
  await button(page, 'Rename this class').click()
  await page.getByLabel('Class name').fill('5B')
  await button(page, 'Save').click()
  await expect(title(page)).toHaveText('5B')
  expect(exported()).toEqual(['Ana', 'Sam'])
  await button(page, 'Delete this class').click()
  await expect(title(page)).toHaveText('Players')
  await expect(switcher(page)).toHaveCount(0)

  await app.call('updateSettings', { groupId: 'first' })
  await app.show('history')
  await app.menu('import')
  await expect(page.getByRole('dialog')).toContainText('things that you had deleted: 5B.')
  await button(page, 'Done').click()
  await expect(announcement(page)).toHaveText('1 game')
  await expect(page.getByRole('main')).toContainText('Sam')
})

test('a class with no games is not said to be saved or imported as none', async ({ app, page }) => {
  const { id: groupId } = await app.call('createGroup', { name: '4B' })
  await app.call('addPlayers', { groupId, names: ['Sam', 'Ana'] })
  await app.call('updateSettings', { groupId })
  await app.choose(join(app.scratch, 'class.mudlark'))
  await app.show('players')
  await app.menu('export')
  await expect(page.getByLabel('Messages')).toContainText('Saved 2 players as class.mudlark.')
  await button(page, 'Delete this class').click()
  await expect(title(page)).toHaveText('Players')
  await app.call('erase')
  await app.menu('import')
  const report = page.getByRole('dialog').getByRole('listitem')
  await expect(report.first()).toHaveText('2 players added.')
})

test('the switcher leaves room for a caption in a small window, even in German', async ({
  app,
  page,
}) => {
  async function expectWhole(caption) {
    const hidden = await page
      .getByText(caption)
      .evaluate((p) => [p.scrollWidth - p.clientWidth, p.scrollHeight - p.clientHeight])
    // A letter's box may stand a pixel or two outside its line.
    expect(Math.max(...hidden)).toBeLessThan(3)
  }
  const { gameId, groupId } = await school(app)
  await app.resize(800, 600)
  await app.show('game', gameId)
  await expect(switcher(page)).not.toHaveValue('first')
  await expectWhole('Stuck in the Mud · Turn 1 of 3')

  await app.call('renameGroup', { groupId, name: 'Eichen' })
  await app.call('addPlayers', { groupId, names: ['Jo'] })
  const entrants = (await app.call('listPlayers', { groupId })).map(({ id }) => id)
  await app.call('startKnockout', { kind: 'mud', rules: MUD.rules, dice: 'app', groupId, entrants })
  await app.call('updateSettings', { language: 'de' })
  await expect(page.locator('html')).toHaveAttribute('lang', 'de')
  await app.show('knockout')
  await page.getByRole('heading', { name: 'Halbfinale' }).waitFor()
  await expectWhole('2 oder 5 steckt fest')
})

test('a long list of players is cut short, and searched', async ({ app, page }) => {
  const names = Array.from({ length: 200 }, (_, number) => `Pupil ${number}`)
  const [{ id }] = await app.call('addPlayers', { groupId: 'first', names })
  await app.show('player', id)
  await button(page, 'Merge').click()
  const into = page.getByLabel('Merge into')
  await expect(into.getByRole('option').last()).toHaveText(/^139 more/)
  await page.getByLabel('Find a player').fill('199')
  await into.selectOption({ label: 'Pupil 199' })
  await page.getByLabel('Find a player').clear()
  await page.getByRole('dialog').getByRole('button', { name: 'Merge', exact: true }).click()
  await expect(title(page)).toHaveText('Pupil 199')
})
