import { join } from 'node:path'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { readPdf } from './support/pdf'
import { button, type } from './support/table'

const ONE_DIE = { kind: 'mud', rules: { dice: 1, stuckFaces: [2, 5], turns: 1, scoring: 'gentle' } }

const heading = (page, name) => page.getByRole('heading', { name, exact: true })
const match = (page, sentence) => page.getByRole('group', { name: sentence })
const winners = (page) => page.getByRole('button', { name: /won$/, pressed: true })
const toPlay = (page) => match(page, /, and goes first\.$/).first()

test('a party’s knockout on paper goes from the draw to a champion, through a kill', async ({
  app,
  page,
}) => {
  await app.seat(['Ana', 'Ben', 'Cy'])
  await page.getByRole('link', { name: 'Knockout' }).click()
  await heading(page, 'New knockout').waitFor()
  await page.getByRole('checkbox', { name: 'Cy' }).uncheck()
  await button(page, 'Pick the matches').click()
  await expect(page.getByText('A knockout needs 3 to 64 players.')).toBeVisible()
  await page.getByLabel('A guest’s name').click()
  for (const name of ['Di', 'Eve', '<b>Flo</b>']) await page.keyboard.type(`${name}\n`)
  await expect(page.getByText('5 players')).toBeVisible()
  const guests = (await app.call('listPlayers')).filter(({ guest }) => guest)
  expect(guests.map(({ name }) => name)).toEqual(['Di', 'Eve', '<b>Flo</b>'])
  await expectAccessible(page)
  await button(page, 'Pick the matches').dblclick()

  await expect(
    page.getByRole('list', { name: /^Straight through/ }).getByRole('listitem'),
  ).toHaveCount(3)
  await toPlay(page).getByRole('button').first().dblclick()
  await expect(winners(page)).toHaveCount(1)
  await button(page, 'Undo').press('Enter')
  await expect(winners(page)).toHaveCount(0)
  await toPlay(page).getByRole('button').first().press('Enter')
  await expect(winners(page)).toBeFocused()
  await page.getByText('This round is over').waitFor()
  await expect(page.getByRole('main').getByRole('button').last()).toHaveText('Next round')
  await button(page, 'Next round').press('Enter')
  await expect(heading(page, 'Semi-finals')).toBeFocused()
  await toPlay(page).getByRole('button').first().click()
  await expect(page.getByText('1 match to play')).toBeVisible()
  await expectAccessible(page)
  const round = (page) => page.getByRole('region', { name: 'Semi-finals' })
  const before = await round(page).ariaSnapshot()

  await app.kill()
  page = await app.launch()
  await app.call('updateSettings', { theme: 'dark' })
  await page.getByRole('link', { name: 'Knockout' }).click()
  await expect.poll(() => round(page).ariaSnapshot()).toBe(before)

  await button(page, 'New knockout').click()
  await button(page, 'Back to the knockout').click()
  await button(page, 'New knockout').click()
  await button(page, 'Pick the matches').click()
  await button(page, 'All knockouts').click()
  const unfinished = page.getByRole('button', { name: /^(?!Delete).*Unfinished$/ })
  await expect(unfinished).toHaveCount(2)
  await unfinished.last().click()
  await expect.poll(() => round(page).ariaSnapshot()).toBe(before)
  await toPlay(page).getByRole('button').first().click()
  await button(page, 'Next round').click()
  const finalist = toPlay(page).getByRole('button').first()
  const name = await finalist.innerText()
  await finalist.click()
  await expect(heading(page, `${name} is the champion!`)).toBeFocused()
  await expectAccessible(page)
  await page.getByRole('radio', { name: 'Whole bracket' }).check()
  await expect(page.getByRole('listitem').filter({ hasText: ' beat ' })).toHaveCount(4)
  await expectAccessible(page)
  expect((await app.call('listGames')).total).toBe(0)
})

test('a match at the table is left, drawn and replayed, and leads back to its own class', async ({
  app,
  page,
}) => {
  await app.call('updateSettings', { pace: 'instant' })
  const entrants = await app.seat(['Ana', 'Ben', 'Cy'])
  await app.call('startKnockout', { ...ONE_DIE, dice: 'real', entrants })
  await app.menu('knockout')
  await page.getByRole('button', { name: /^Play here/ }).dblclick()
  await type(page, '2')
  await page.getByRole('button', { name: /^More/ }).click()
  await button(page, 'Back to the knockout').click()
  await page.getByRole('button', { name: /^Continue the game/ }).click()
  await type(page, '5')
  await expect(button(page, 'Play again')).toHaveCount(0)
  await button(page, 'Back to the knockout').click()

  await page.getByRole('button', { name: /^Play again after the draw/ }).click()
  for (const face of '622') await type(page, face)
  const { id: groupId } = await app.call('createGroup', { name: '4B' })
  await app.call('updateSettings', { groupId })
  await button(page, 'Back to the knockout').click()
  const { games } = await app.call('listGames')
  expect(games).toHaveLength(2)
  await app.call('updatePlayer', { playerId: games[0].seats[0], name: 'Winner' })
  await expect(heading(page, 'Final')).toBeVisible()
  await expect(button(page, 'Winner won')).toBeEnabled()
})

test('two computers play their match out, and the bracket of 64 is one page', async ({
  app,
  page,
}) => {
  await app.call('updateSettings', { pace: 'instant' })
  await app.resize(1280, 800)
  const entrants = []
  while (entrants.length < 64) {
    const newcomer = { name: `Robot ${entrants.length + 1}`, computer: true }
    entrants.push((await app.call('createPlayer', newcomer)).id)
  }
  await app.call('startKnockout', { ...ONE_DIE, dice: 'app', entrants })
  await app.menu('knockout')
  await expect(page.getByRole('button', { name: /won$/ }).last()).toBeInViewport({ ratio: 1 })
  await toPlay(page).getByRole('button').last().click()
  await button(page, 'Back to the knockout').click()
  await expect(match(page, / beat | drew/)).toHaveCount(1)

  const path = join(app.scratch, 'bracket.pdf')
  await app.choose(path)
  await button(page, 'Print…').click()
  await expect(page.getByRole('radio', { name: 'Knockout bracket' })).toBeChecked()
  await expect(page.getByRole('dialog')).toContainText(/Family.*20\d\d/)
  await button(page, 'Save as PDF').click()
  await expect(page.getByRole('dialog')).toContainText('Saved bracket.pdf')
  expect(readPdf(path)).toMatchObject({ pages: 1, isLandscape: true })
})
