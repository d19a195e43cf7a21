import { CASES, expect, test } from './support/app'
import { announcement, button } from './support/table'

const [MUD, RACE] = CASES
const field = (page) => page.getByLabel('Numbers rolled')

async function tap(page, ...faces) {
  for (const face of faces) await button(page, String(face)).click()
}

/** Opens a game with the page's clock stopped, so that only a press can end an animation. */
async function openStill(app, game) {
  const gameId = await app.record(game)
  await app.show('game', gameId)
  await field(app.page).waitFor()
  await app.page.clock.install()
  await app.page.clock.pauseAt(Date.now() + 60_000)
  return gameId
}

test('a mis-tap is rubbed out or undone, and the throw before it stays', async ({ app, page }) => {
  const inputs = MUD.inputs.slice(0, 1)
  const gameId = await app.record({ ...MUD, inputs })
  await app.show('game', gameId)
  await tap(page, 2, 4)
  await button(page, 'Delete the last number').click()
  await expect(field(page)).toHaveValue('2')

  const undo = () => button(page, 'Undo roll').click()
  for (const clear of [undo, () => page.keyboard.press('u')]) {
    await tap(page, 3)
    await clear()
    await expect(field(page)).toHaveValue('')
    expect(await app.inputsOf(gameId)).toEqual(inputs)
  }
  await undo()
  await expect(announcement(page)).toContainText('goes first')
  await expect(button(page, 'Undo roll')).toBeDisabled()
  await tap(page, 3)
  await undo()
  await expect(field(page)).toHaveValue('')
})

test('U takes back the throw that ended the game', async ({ app, page }) => {
  const gameId = await app.record(MUD)
  await app.show('game', gameId)
  await expect(button(page, 'Play again')).toBeVisible()
  await page.keyboard.press('u')
  await expect(field(page)).toBeFocused()
  expect(await app.inputsOf(gameId)).toEqual(MUD.inputs.slice(0, -1))
})

test('a tap during an animation counts, also for the next player', async ({ app, page }) => {
  const gameId = await openStill(app, { ...RACE, inputs: [] })
  await tap(page, 4, 5, 2)
  await expect.poll(() => app.inputsOf(gameId)).toEqual(RACE.inputs.slice(0, 3))
})

test('a throw typed during an animation is held to the dice then free', async ({ app, page }) => {
  const gameId = await openStill(app, { ...MUD, inputs: [] })
  await page.keyboard.type('36245\n261\n46\n')
  await expect.poll(() => app.inputsOf(gameId)).toEqual(MUD.inputs.slice(0, 3))
})

test('two quick taps enter a pair, but never begin another throw', async ({ app, page }) => {
  const gameId = await openStill(app, { ...MUD, inputs: [] })
  await button(page, '6').dblclick()
  await expect(field(page)).toHaveValue('6 6')
  await tap(page, 1, 3)
  await button(page, '4').dblclick()
  await expect(announcement(page)).toContainText('20 points')
  await expect(field(page)).toHaveValue('')
  expect(await app.inputsOf(gameId)).toEqual([{ faces: [6, 6, 1, 3, 4] }])
})

test('a wrong call near the start goes back only to 0', async ({ app, page }) => {
  const inputs = [{ faces: [4] }, { faces: [1] }, { faces: [6] }, { guess: 'odd' }]
  await app.call('updatePlayer', { playerId: (await app.seat(['Joe']))[0], addsUp: true })
  await openStill(app, { ...RACE, inputs })
  await tap(page, 2)
  await expect(page.getByText('Will it be odd?')).toBeVisible()
  await page.clock.runFor(500)
  await expect(page.getByText('Joe goes back to 0.')).toBeVisible()
})
