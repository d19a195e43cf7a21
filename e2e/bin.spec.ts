import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { binned } from '../src/shared/testing/binned'
import { CASES, expect, test } from './support/app'
import { button, inRowMenu } from './support/table'

test.use({ isStill: true })

const [MUD] = CASES
const messages = (page) => page.getByLabel('Messages')
const title = (page) => page.getByRole('heading', { level: 1 })
const row = (page, text) => page.getByRole('main').getByRole('listitem').filter({ hasText: text })
const names = async (app) => (await app.call('listPlayers')).map(({ name }) => name)

test('Enter twice on a bin leaves the Undo on offer', async ({ app, page }) => {
  await app.record(MUD)
  await app.show('history')
  // Both presses land before main has answered the first.
  await (await inRowMenu(page, 'Delete game')).evaluate((bin) => [bin.click(), bin.click()])
  await expect(page.getByText('No games yet')).toBeVisible()
  await expect(messages(page)).toContainText('The game is in Recently deleted.')
  await expect(button(page, 'Undo')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(button(page, 'More for this game')).toBeVisible()
})

test('a deleted player and a merge are undone, at once or from the bin', async ({ app, page }) => {
  const gameId = await app.record(MUD)
  const [olivia, ned] = await app.seat(['Olivia', 'Ned', 'Liv'])
  await app.show('player', ned)
  await button(page, 'Delete').click()
  await expect(messages(page)).toContainText('Ned is in Recently deleted.')
  await button(page, 'Undo').click()
  await expect(page.getByRole('link', { name: /^Ned/ })).toBeVisible()

  await app.show('player', olivia)
  await button(page, 'Merge').click()
  await page.getByLabel('Merge into').selectOption({ label: 'Liv' })
  await page.getByRole('dialog').getByRole('button', { name: 'Merge', exact: true }).click()
  await expect(messages(page)).toContainText('Olivia has been merged into Liv.')
  await app.call('moveToBin', binned('player', ned))
  await app.seat(['Ned'])

  await app.show('players')
  await page.getByRole('link', { name: 'Recently deleted' }).click()
  await row(page, 'Merged into Liv').getByRole('button', { name: 'Undo the merge' }).click()
  await expect(messages(page)).toContainText('Olivia is back.')
  await button(page, 'Bring back').click()
  await expect(messages(page)).toContainText('Ned 2 is back.')
  await expect(title(page)).toBeFocused()
  expect((await app.call('findGame', { gameId })).seats).toEqual([olivia, ned])
})

test('a class comes back, and once it is deleted for good no file names it', async ({
  app,
  page,
}) => {
  await app.record(MUD)
  const pupils = ['Wilhelmina', 'Quentin', 'Xerxes']
  const { id: groupId } = await app.call('createGroup', { name: 'Otter Class', names: pupils })
  await app.record({ ...MUD, names: pupils.slice(1) })
  await app.call('updateSettings', { groupId })
  await app.show('players')
  await button(page, 'Delete this class').click()
  await expect(title(page)).toHaveText('Players')
  await button(page, 'Undo').click()
  await expect(title(page)).toHaveText('Otter Class')
  await button(page, 'Delete this class').click()

  await page.getByRole('link', { name: 'Recently deleted' }).click()
  await expect(row(page, 'Otter Class')).toContainText('1 game · 3 players')
  await button(page, 'Delete Otter Class for good').click()
  await button(page, 'Delete for good').click()
  await expect(page.getByText('Nothing here')).toBeVisible()
  await expect(button(page, 'Undo')).toBeHidden()
  expect(await names(app)).toEqual(['Olivia', 'Ned'])
  await app.quit()

  const filesWith = (word) =>
    readdirSync(app.folder, { recursive: true })
      .map((name) => join(app.folder, name))
      .filter((path) => statSync(path).isFile() && readFileSync(path).includes(word))
  expect(filesWith('Olivia').length).toBeGreaterThan(2)
  expect([...pupils, 'Otter Class'].flatMap(filesWith)).toEqual([])
})

test('an import says what it brought back, and offers to delete it again', async ({
  app,
  page,
}) => {
  const gameId = await app.record(MUD)
  await app.choose(join(app.scratch, 'all.mudlark'))
  await app.call('exportFile')
  await app.call('moveToBin', binned('game', gameId))
  await app.call('moveToBin', binned('player', ...(await app.seat(['Ned']))))
  await app.menu('import')
  const report = page.getByRole('dialog')
  await expect(report).toContainText('things that you had deleted: Ned and 1 game.')
  await expect(report).not.toContainText('added')
  await button(page, 'Delete again').click()
  await expect(report).toContainText('in Recently deleted again')
  expect([await names(app), (await app.call('listGames')).total]).toEqual([['Olivia'], 0])
})

test('an experiment and a knockout are deleted from their lists, and come back', async ({
  app,
  page,
}) => {
  const game = { kind: 'mud', rules: MUD.rules, groupId: 'first' }
  await app.call('startKnockout', {
    ...game,
    dice: 'app',
    entrants: await app.seat(['A', 'B', 'C']),
  })
  const { id: experimentId } = await app.call('startExperiment', game)
  await app.call('addScores', { experimentId, at: 0, text: '12 31' })
  for (const [screen, list] of [
    ['knockout', 'All knockouts'],
    ['lab', 'Options and earlier experiments'],
  ]) {
    await app.show(screen, screen === 'lab' ? 'mud' : '')
    await button(page, list).click()
    await page.getByRole('button', { name: /^Delete .*(Stuck in the Mud|one turn)/ }).click()
    await expect(messages(page)).toContainText(
      screen === 'lab' ? 'The experiment is' : 'The knockout is',
    )
  }
  await expect(page.getByText('21.5', { exact: true })).toHaveCount(0)
  await app.show('players')
  await messages(page).getByRole('button', { name: 'Undo' }).click()
  await expect(page.getByText('21.5', { exact: true }).first()).toBeVisible()

  await app.show('deleted')
  await row(page, 'Knockout').getByRole('button', { name: 'Bring back' }).click()
  await app.show('knockout')
  await expect(button(page, 'New knockout')).toBeVisible()
})

test('an offer to undo follows the language, and does not cover a review', async ({
  app,
  page,
}) => {
  const [kept] = [await app.record(CASES[0]), await app.record(CASES[1])]
  await app.show('history')
  await (await inRowMenu(page, 'Delete game')).click()
  const message = page.locator('aside p')
  await expect(message).toHaveText('The game is in Recently deleted.')
  await app.call('updateSettings', { language: 'de' })
  await expect(message).toContainText('Spiel')
  await app.show('review', kept)
  await expect(message).toHaveCount(0)
})
