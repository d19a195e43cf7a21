import { CASES, examplePath, expect, test } from './support/app'
import { announcement, button, gameIdOf, inRowMenu } from './support/table'

test.use({ isStill: true })

const rows = (page) => page.locator('.games').getByRole('listitem')
const shelf = (page) => page.getByRole('list', { name: 'Worth watching again' }).getByRole('link')
const toHistory = (page) => page.getByRole('link', { name: 'History' }).click()

async function openMonth(app) {
  await app.resize(1280, 800)
  await app.choose(examplePath('month.mudlark'))
  await app.call('importFile')
  await app.call('fillRecaps')
  await app.show('history')
  await expect(announcement(app.page)).toHaveText('150 games')
}

test('a family finds its games by animal, word, day and order', async ({ app, page }) => {
  await openMonth(app)
  const total = announcement(page)
  const card = page.getByRole('region', { name: 'Who wins more?' })
  await expect(card).toContainText(/42\s*–\s*41.*just luck/s)
  await expect(shelf(page).first()).toContainText('Dad came back from just 3% to win')

  await button(page, 'Mia').click()
  await button(page, 'Leo').click()
  await expect(total).toHaveText('62 games')
  await expect(card.getByRole('img').first()).toHaveAccessibleName('Wins so far: Mia 19, Leo 29')
  await expect(shelf(page).first()).toContainText('Leo came back from just 6% to win')
  await page.getByRole('searchbox').fill('67–23')
  await expect(rows(page)).toHaveText([/Leo scored 36 points in one turn/])
  await page.getByRole('searchbox').fill('nobody')
  await expect(page.getByText('No games match')).toBeVisible()
  await button(page, 'Clear filters').click()

  await page.getByRole('combobox', { name: 'Order' }).selectOption({ label: 'Closest' })
  await expect(rows(page).first()).toContainText(/Mia\s*22\s*Dad\s*22/)
  await page.getByRole('radio', { name: /13/ }).check()
  await expect(page.getByRole('heading', { name: /13/ })).toBeInViewport()
  await expect(rows(page).first()).not.toContainText('December')
  await expect(shelf(page).first()).toContainText('Dad came back')
  await button(page, 'Back to the newest games').click()
  await expect(total).toHaveText('150 games')

  await button(page, 'More filters').click()
  await page.getByRole('combobox', { name: 'Winner' }).selectOption({ label: 'Grandma' })
  await expect(total).toHaveText('3 games')
  await page.getByRole('combobox', { name: 'Finished?' }).selectOption({ label: 'Unfinished' })
  await expect(total).toHaveText('0 games')
})

test('the list scrolls on, and keeps its place through reviews only', async ({ app, page }) => {
  await openMonth(app)
  await expect(async () => {
    await page.locator('.fills-window').evaluate((list) => list.scrollTo(0, list.scrollHeight))
    expect(await rows(page).count()).toBe(150)
  }).toPass({ intervals: [50] })
  const { games } = await app.call('listGames', { limit: 150 })
  await rows(page).nth(100).getByRole('link').first().click()
  await button(page, 'Next game in History').click()
  await expect.poll(() => gameIdOf(page)).toBe(games[101].id)
  await page.getByText('Who was winning').waitFor()
  await toHistory(page)
  await expect(rows(page).nth(101).getByRole('link').first()).toBeFocused()
  await expect(rows(page).nth(101)).toBeInViewport()

  await app.show('settings')
  await toHistory(page)
  await expect(rows(page).first()).toBeInViewport()
})

test('several games are deleted together, and come back together', async ({ app, page }) => {
  await openMonth(app)
  const { games } = await app.call('listGames')
  await (await inRowMenu(page, 'Select', 1)).click()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('checkbox')).toHaveCount(0)
  await (await inRowMenu(page, 'Select')).click()
  await page.getByRole('checkbox', { name: 'Select' }).nth(2).check()
  await button(page, 'Delete').click()
  await expect(announcement(page)).toHaveText('148 games')
  expect((await app.call('listGames')).games[0].id).toBe(games[1].id)
  await button(page, 'Undo').click()
  await expect(announcement(page)).toHaveText('150 games')
})

test('a star and a note are given at the ending, and found after a restart', async ({
  app,
  page,
}) => {
  await app.record(CASES[0])
  await app.show('game', await app.record(CASES[0]))
  await expect(page.getByRole('img', { name: 'Wins so far: Olivia 2, Ned 0' })).toBeVisible()
  await button(page, 'Star this game').click()
  await button(page, 'Add a note').click()
  await page.getByRole('dialog').getByRole('textbox').fill('x'.repeat(501))
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('at most 500 characters')
  await page.getByRole('dialog').getByRole('textbox').fill('<b>Crêpes</b> after')
  await button(page, 'Save').click()
  await button(page, 'Edit the note').waitFor()
  await app.quit()

  const next = await app.launch()
  for (const name of ['Ned', 'Olivia']) await next.getByRole('checkbox', { name }).check()
  await expect(next.getByRole('img', { name: /^Wins so far.* Olivia 2/ })).toBeVisible()
  await toHistory(next)
  await next.getByRole('searchbox').fill('CREPES')
  await expect(rows(next)).toHaveText([/<b>Crêpes<\/b> after/])
  await next.getByRole('searchbox').fill('')
  await button(next, 'Only starred games').click()
  await expect(announcement(next)).toHaveText('1 game')
  await expect(rows(next)).toHaveCount(1)
  await button(next, 'Star this game').click()
  await expect(announcement(next)).toHaveText('0 games')
})

test('the shelf opens a game at its moment, and plays each game’s highlights', async ({
  app,
  page,
}) => {
  const ids = [await app.record(CASES[0]), await app.record(CASES[1])]
  await toHistory(page)
  await shelf(page).filter({ hasText: 'Best turn' }).click()
  await expect(announcement(page)).toContainText('Olivia scored 38')
  await page.clock.install()
  await toHistory(page)
  await button(page, 'Play them all').click()
  const shown = new Set()
  await expect(async () => {
    if (await button(page, 'Stop').isVisible()) shown.add(gameIdOf(page))
    await page.clock.runFor(2_000)
    expect(page.url()).toContain('history')
  }).toPass({ intervals: [20] })
  expect(shown).toEqual(new Set(ids))
})
