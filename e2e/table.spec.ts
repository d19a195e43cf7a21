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
  await expect(atTheTable(page).locator('.label')).toHaveText([
    'A. Featherstone',
    'A. Fotheringham',
  ])
  const furs = await page
    .locator('.animal')
    .evaluateAll((all) => all.map(({ style }) => style.getPropertyValue('--fur')))
  expect(new Set(furs).size).toBe(2)
})

test('names that fit are shown whole', async ({ app, page }) => {
  const names = ['Oliver Smith', 'Olivia Smith', 'Oliver Jones', 'Olivia Jones']
  await app.resize(1280, 800)
  await app.show('game', await app.record({ ...MUD, names, inputs: [] }))
  await expect(atTheTable(page).locator('bdi')).toHaveText(names)
})

test('the piles agree with the numerals at every moment, and mark who leads', async ({
  app,
  page,
}) => {
  await app.call('updateSettings', { pace: 'quick' })
  await app.show('game', await app.record({ ...MUD, inputs: inputsOf('66666 66666 66666') }))
  await page.locator('.basket').first().waitFor()
  const seen = await atTheTable(page)
    .getByRole('listitem')
    .first()
    .evaluateHandle((card) => {
      const seen = new Set()
      const count = (kind) => card.querySelectorAll(kind).length
      const look = () => {
        seen.add(
          `${card.querySelector('strong').innerText}: ${count('.cart')} ${count('.basket')} ${count('.apple')}`,
        )
        requestAnimationFrame(look)
      }
      look()
      return seen
    })
  await type(page, '66641')
  await expect.poll(() => seen.evaluate((seen) => [...seen])).toEqual(['90: 0 9 0', '113: 1 1 3'])
  await expect(page.locator('.leads [data-pile="0"]')).toBeVisible()
  await expect(page.locator('.leads')).toHaveCount(1)
})

test('the die that settles a guess is shown large, beside the guess', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await app.show('game', await app.record({ ...RACE, inputs: inputsOf('6 odd') }))
  await type(page, '3')
  const [large, small] = [page.locator('.verdict .die'), page.locator('.tray .die').first()]
  await expect(page.locator('.verdict.right')).toContainText('Odd')
  expect((await large.boundingBox()).width).toBeGreaterThan(1.4 * (await small.boundingBox()).width)
})

test('a 6 puts the focus on a guess, and its roll is told once', async ({ app, page }) => {
  await app.show('game', await app.record({ ...RACE, inputs: [] }))
  await type(page, '6')
  await expect(button(page, 'Odd')).toBeFocused()
  expect((await announcement(page).innerText()).match(/(rolled a|threw) 6/g)).toHaveLength(1)
  await page.keyboard.press('Tab')
  await expect(button(page, 'Even')).toBeEnabled()
  await move(page, () => page.keyboard.press('Enter'))
  await expect(announcement(page)).toContainText('Joe guesses even')
})

test('the ending shows everyone with a highlight, and today’s score, and no chances', async ({
  app,
  page,
}) => {
  await app.record(MUD)
  await app.show('game', await app.record({ ...MUD, inputs: MUD.inputs.slice(0, -1) }))
  await type(page, MUD.inputs.at(-1).faces.join(''))
  await expect(page.getByText(/^Final score: 78 to 24 · .*Today: Olivia 2 and Ned 0/)).toBeVisible()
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

test('a first game brings a pond, and a new hat goes on with one tap', async ({ app, page }) => {
  await app.resize(1280, 800)
  const names = ['Olivia', 'Ned', 'Joe']
  const game = {
    ...MUD,
    names,
    rules: { ...MUD.rules, turns: 1 },
    inputs: inputsOf('11346 22222 22222'),
  }
  await app.show('game', await app.record(game))
  await type(page, '22222')
  await expect(page.getByText('Squeaky clean', { exact: true })).toBeInViewport({ ratio: 1 })
  const hat = button(page, 'New hat for Olivia: Party hat')
  const worn = expect.poll(async () => (await app.call('listPlayers'))[0].hat)
  await hat.click()
  await worn.toBe('party')
  await hat.click()
  await worn.toBe(null)

  await page.getByRole('link', { name: 'New in the meadow! A pond' }).click()
  await button(page, 'A pond').click()
  await expect(page.getByRole('main')).toContainText('A pond')
  await page.goBack()
  await expect(page.locator('[data-arrival]')).toHaveCount(1)
  await expect(page.getByText('New in the meadow!')).toHaveCount(0)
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
