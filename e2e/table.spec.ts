import { CASES, expect, test } from './support/app'
import { announcement, atTheTable, button, inputsOf, move, rollButton, type } from './support/table'

const [MUD, RACE] = CASES

for (const [game, dice] of [
  [MUD, '.place'],
  [RACE, '.tray'],
]) {
  test(`${game.title}: a tap on the dice throws them, and so does a clicker`, async ({
    app,
    page,
  }) => {
    for (const press of [
      () => page.locator(dice).first().click(),
      () => page.keyboard.press('PageDown'),
    ]) {
      const gameId = await app.record({ ...game, dice: 'app', inputs: [] })
      await app.show('game', gameId)
      await expect(announcement(page)).toContainText('goes first')
      await move(page, press)
      expect(await app.inputsOf(gameId)).toHaveLength(1)
    }
  })
}

test('a spoilt throw is splashed and a scoring one is not', async ({ app, page }) => {
  await app.show('game', await app.record({ ...MUD, inputs: [] }))
  await type(page, '66241')
  await expect(page.locator('.place .splashed')).toHaveCount(4)
  await expect(page.locator('.place .muddy')).toHaveCount(1)
  await type(page, '6641')
  await expect(page.locator('.place .splashed')).toHaveCount(0)
  await expect(page.getByText('= 17', { exact: true })).toBeVisible()
})

test('the puddle and the animals answer a tap, which plays nothing', async ({ app, page }) => {
  const gameId = await app.record({ ...MUD, dice: 'app', inputs: [] })
  await app.show('game', gameId)
  await rollButton(page).waitFor()
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      window.hasSounded = true
      start.call(this, when)
    }
  })
  for (const thing of ['.pond', '.animal']) {
    await page.evaluate(() => (window.hasSounded = false))
    await page.locator(thing).first().click()
    expect(await page.evaluate(() => window.hasSounded)).toBe(true)
  }
  expect(await app.inputsOf(gameId)).toEqual([])
})

test('two foxes with like names are told apart', async ({ app, page }) => {
  const names = ['Alexandria Featherstone', 'Alexandria Fotheringham']
  for (const name of names) await app.call('createPlayer', { name, token: 'fox' })
  await app.resize(800, 600)
  await app.show('game', await app.record({ ...MUD, names, inputs: [] }))
  await expect(atTheTable(page).locator('bdi')).toHaveText(['A. Featherstone', 'A. Fotheringham'])
  const furs = await page
    .locator('.animal')
    .evaluateAll((all) => all.map(({ style }) => style.getPropertyValue('--fur')))
  expect(new Set(furs).size).toBe(2)
})

test('a chance puts the focus on a call, and its roll is told once', async ({ app, page }) => {
  await app.show('game', await app.record({ ...RACE, inputs: [] }))
  await type(page, '6')
  await expect(button(page, 'Odd')).toBeFocused()
  expect((await announcement(page).innerText()).match(/(rolled a|threw) 6/g)).toHaveLength(1)
  await page.keyboard.press('Tab')
  await expect(button(page, 'Even')).toBeEnabled()
  await move(page, () => page.keyboard.press('Enter'))
  await expect(announcement(page)).toContainText('Joe calls even')
})

test('the ending shows everyone with a highlight, and today’s score, and no chances', async ({
  app,
  page,
}) => {
  await app.record(MUD)
  await app.show('game', await app.record({ ...MUD, inputs: MUD.inputs.slice(0, -1) }))
  await type(page, MUD.inputs.at(-1).faces.join(''))
  await expect(page.getByText(/. · Today: Olivia 2 and Ned 0/)).toBeVisible()
  await expect(atTheTable(page).getByRole('listitem')).toHaveText([
    /Olivia\s*78\s*The last die survived 7 times/,
    /Ned\s*24\s*\w+/,
  ])
  await expect(page.getByRole('main')).not.toContainText('%')
  const overflow = (main) => main.scrollHeight - main.clientHeight
  expect(await page.getByRole('main').evaluate(overflow)).toBe(0)
  await page.keyboard.press('Space')
  expect((await app.call('listGames')).total).toBe(2)
})

test('a new sticker is shown at the end, and leads to its book', async ({ app, page }) => {
  const inputs = inputsOf('11346 22222 22222')
  await app.show('game', await app.record({ ...MUD, rules: { ...MUD.rules, turns: 1 }, inputs }))
  await page
    .getByRole('link', { name: /new sticker/i })
    .first()
    .click()
  await expect(page.getByRole('heading', { name: 'Olivia', level: 1 })).toBeVisible()
})

test('Show me plays a turn at the table, and saves nothing', async ({ app, page }) => {
  await page.getByRole('checkbox', { name: 'Fox' }).check()
  await button(page, 'Show me').click()
  await expect(announcement(page)).toContainText('Fox goes first')
  await expect(announcement(page)).toContainText('All stuck! Fox scored', { timeout: 60_000 })
  await page.getByRole('link', { name: 'My turn' }).click()
  await expect(page.getByRole('checkbox', { name: 'Fox' })).toBeChecked()
  expect([(await app.call('listGames')).total, await app.call('listPlayers')]).toEqual([0, []])
})
