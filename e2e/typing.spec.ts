import { CASES, expect, test } from './support/app'
import { button, inputsOf, move } from './support/table'

const [MUD, RACE] = CASES
const CTRL_AND_ALT = 3

/** Keys as another layout sends them, and an input method. */
async function keyboardOf(page) {
  const session = await page.context().newCDPSession(page)
  return {
    async press(key, code, { modifiers = 0, text = key === 'Enter' ? '\r' : key } = {}) {
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers, text })
      await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers })
    },
    compose: (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    commit: (text) => session.send('Input.insertText', { text }),
  }
}

test('shortcuts and digits work on other layouts, and leave an input method alone', async ({
  app,
  page,
}) => {
  const { press, compose, commit } = await keyboardOf(page)
  const faces = page.getByLabel('Numbers rolled')
  const gameId = await app.record({ ...RACE, inputs: inputsOf('4 5 2 3') })
  const entered = async () => (await app.inputsOf(gameId)).slice(4)
  await app.show('game', gameId)
  await button(page, 'Odd').waitFor()
  await press('.', 'KeyE')
  await move(page, () => press('щ', 'KeyO'))

  await faces.focus()
  await compose('u')
  await press('u', 'KeyU', { text: '' })
  await compose('٣')
  await press('Enter', 'Enter')
  await commit('٣')
  await expect(faces).toHaveValue('٣')
  expect(await entered()).toEqual([{ guess: 'odd' }])
  await move(page, () => press('Enter', 'Enter'))
  expect(await entered()).toEqual([{ guess: 'odd' }, { faces: [3] }])

  await press('ع', 'KeyU')
  await expect.poll(entered).toHaveLength(1)
  await faces.focus()
  await press('-', 'Digit6')
  await expect(faces).toHaveValue('6')

  await press('؟', 'Slash')
  await button(page, 'Close').click()
  await press('?', 'KeyW', { modifiers: CTRL_AND_ALT })
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
})

test('a sum, a rule and a seed take any script’s digits', async ({ app, page }) => {
  const { press, compose, commit } = await keyboardOf(page)
  const gameId = await app.record({ ...MUD, inputs: [] })
  const [playerId] = await app.seat(MUD.names)
  await app.call('updatePlayer', { playerId, addsUp: true })
  await app.show('game', gameId)
  await page.getByLabel('Numbers rolled').fill('٣٦٣٤١')
  await press('Enter', 'Enter')
  await button(page, 'Show the answer').waitFor()
  for (const text of ['１', '１７']) await compose(text)
  await commit('１７')
  await press('Enter', 'Enter')
  await expect(page.getByRole('main').getByRole('status')).toContainText('= 17 points')

  await app.show('lab', 'mud')
  await button(page, 'New experiment').click()
  await page.getByRole('dialog').getByText('House rules:').click()
  await page.getByRole('radio', { name: 'At a target' }).check()
  const target = page.getByRole('dialog').getByRole('textbox')
  await target.fill('۷')
  await press('(', 'Digit5')
  const seed = page.getByRole('spinbutton', { name: 'Seed' })
  await seed.fill('x')
  await button(page, 'Begin').click()
  await expect(seed).toHaveAttribute('aria-invalid', 'true')
  await seed.fill('४१')
  await seed.press('ArrowUp')
  await expect(seed).toHaveAttribute('aria-valuenow', '42')
  await button(page, 'Begin').click()
  await expect
    .poll(() => app.call('openExperiment', { groupId: 'first' }))
    .toMatchObject({ seed: 42, rules: { target: 75 } })
})

test('in another language the pig is the same player, and the calls have its letters', async ({
  app,
  page,
}) => {
  const box = (name) => page.getByRole('checkbox', { name, exact: true })
  const pig = await app.call('createPlayer', { name: 'Pig', token: 'pig' })
  await box('Duck').check()
  await app.call('updateSettings', { language: 'de' })
  await expect(box('Ente')).toBeChecked()
  await button(page, 'Mehr').click()
  await expect(box('Schwein')).toHaveCount(0)
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Pig' }).check()
  await page.keyboard.press('Escape')
  await page.locator('form button.primary').click()
  await page.waitForURL(/#\/game\//)
  expect(await app.call('listPlayers')).toMatchObject([pig, { name: 'Ente', token: 'duck' }])

  const { press } = await keyboardOf(page)
  const gameId = await app.record({ ...RACE, inputs: inputsOf('4 5 2 3') })
  await app.call('updateSettings', { language: 'ar' })
  await app.show('game', gameId)
  await page.locator('[aria-keyshortcuts=ز]:not([aria-busy=true])').waitFor()
  await move(page, () => press('ز', 'Period'))
  expect((await app.inputsOf(gameId)).at(-1)).toEqual({ guess: 'even' })
})
