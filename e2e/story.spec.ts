import { CASES, expect, test } from './support/app'
import { test as withVoice } from './support/speech'
import { announcement, button, inputsOf, type } from './support/table'

const [MUD, RACE] = CASES
const NAMES = ['Mia', 'Dad']

const quickMud = (inputs) => ({
  ...MUD,
  rules: { ...MUD.rules, turns: 1 },
  names: NAMES,
  inputs: inputsOf(inputs),
})
const stakes = (page) => page.locator('.stakes')

test('the table says what is needed, but not during a sum, and undo takes it back', async ({
  app,
  page,
}) => {
  const gameId = await app.record(quickMud('22246 46 25'))
  await app.call('updatePlayer', { playerId: (await app.seat(['Dad']))[0], addsUp: true })
  await app.show('game', gameId)
  await expect(stakes(page)).toHaveText('Dad needs 11 to win.')
  await type(page, '22246')
  await page.keyboard.type('14\n')
  await expect(page.getByLabel('How many points?')).toBeFocused()
  await expect(stakes(page)).toHaveCount(0)
  await page.keyboard.type('5\n')
  await expect(stakes(page)).toHaveText('Dad needs 6 to win.')
  await expect(announcement(page)).toContainText('Dad needs 6 to win.')
  await button(page, 'Undo roll').click()
  await expect(stakes(page)).toHaveText('Dad needs 11 to win.')
})

withVoice('what is needed is read aloud', async ({ app, speech }) => {
  await app.call('updateSettings', { readAloud: true })
  await app.show('game', await app.record(quickMud('22246 46 25')))
  await expect
    .poll(speech.heard, { timeout: 30_000 })
    .toContainEqual(expect.stringContaining('It’s Dad’s turn. Dad needs 11 to win.'))
})

test('a turning point says what was at stake, and plays from just before it', async ({
  app,
  page,
}) => {
  await app.show('review', await app.record(quickMud('22246 46 25 22221 4 1 5')))
  await expect(page.getByText('Dad needed 11 points in the last turn, but scored 5.')).toBeVisible()
  const point = page.getByRole('button', {
    name: 'Dad needed 6 points to win, with one die left. A 5 ended the turn.',
  })
  await point.click()
  await expect(stakes(page)).toHaveText('Dad needs 6 to win.')
  await expect(point).toHaveAttribute('aria-current', 'true')
  await expect(announcement(page)).toContainText('Mia wins!')
  await expect(button(page, 'Replay')).toBeVisible()
})

test('a small window opens on the story, and brings the table into view to show a moment', async ({
  app,
  page,
}) => {
  await app.resize(800, 600)
  await app.show('review', await app.record(MUD))
  await expect(page.getByText('stayed ahead from then on')).toBeInViewport({ ratio: 1 })
  await page.getByRole('button', { name: /A 5 ended the turn/ }).click()
  await expect(page.locator('.banner')).toBeInViewport({ ratio: 1 })
})

test('a game is watched as its highlights alone', async ({ app, page }) => {
  await app.call('updateSettings', { pace: 'instant' })
  await app.show('review', await app.record(MUD))
  await page.getByText('roll 40 of 40').evaluate((place) => {
    window.seen = []
    const note = () => window.seen.push(Number(/\d+/.exec(place.textContent)))
    new MutationObserver(note).observe(place, { subtree: true, characterData: true })
  })
  await button(page, 'Highlights').click()
  await button(page, 'Stop').waitFor()
  await button(page, 'Highlights').waitFor({ timeout: 40_000 })
  expect(await page.evaluate(() => window.seen)).toEqual([2, 3, 19, 20, 25, 26, 27, 39, 40])
})

test('a race won by the first home says so at the table, in History and in review', async ({
  app,
  page,
}) => {
  const rules = { spaces: 10, finish: 'first' }
  const inputs = inputsOf('5 5 4 4 1')
  await app.show('game', await app.record({ ...RACE, rules, names: NAMES, inputs }))
  await type(page, '5')
  await expect(announcement(page)).toContainText(/Mia wins by getting home first!.*10 to 14/)
  await expect(page.locator('.headline')).toHaveText('Mia wins by getting home first!')
  await page.getByRole('link', { name: 'History' }).click()
  await page
    .locator('.games')
    .getByRole('link', { name: /Mia got home first and won/ })
    .click()
  await expect(page.getByRole('heading', { name: 'Mia got home first and won' })).toBeVisible()
  await expect(
    page.getByText('Dad then reached space 14, but the first one home wins'),
  ).toBeVisible()
})
