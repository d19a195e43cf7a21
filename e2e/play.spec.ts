import { CASES, example, expect, test } from './support/app'
import {
  announcement,
  button,
  gameIdOf,
  move,
  playToTheEnd,
  rollButton,
  setUp,
  type,
} from './support/table'

const [MUD, RACE, DRAW] = CASES
const hurry = (app) => app.call('updateSettings', { pace: 'instant' })

test('the Mud example, typed with real dice, ends 78 to 24', async ({ app, page }) => {
  await hurry(app)
  await setUp(page, {
    title: 'Stuck in the Mud',
    names: MUD.names,
    realDice: true,
    starter: 'Olivia',
  })
  for (const [at, { faces }] of MUD.inputs.entries()) {
    await type(page, faces.join(['', ' ', ','][at % 3]))
    if (at === 0) await expect(announcement(page)).toContainText('A 2 and a 5 got stuck: no points')
    if (at === 2) await expect(announcement(page)).toContainText('4 + 6 = 10 points!')
    if (at === 4) await expect(announcement(page)).toContainText('Now it’s Ned’s turn')
  }
  await expect(announcement(page)).toContainText(/Olivia wins!.*78 to 24/)
  expect(await app.call('transcript', { gameId: gameIdOf(page) })).toBe(example('mud.txt'))

  await button(page, 'Play again').click()
  await expect(announcement(page)).toContainText('Ned goes first')
})

test('the race example, tapped with real dice, ends on 21 and 15', async ({ app, page }) => {
  await hurry(app)
  await setUp(page, { title: 'Chance Race', names: RACE.names, realDice: true })
  for (const [at, { faces, guess }] of RACE.inputs.entries()) {
    await move(page, () =>
      button(page, guess ? { odd: 'Odd', even: 'Even' }[guess] : `${faces[0]}`).click(),
    )
    if (at === 8) await expect(page.getByRole('main')).toContainText(/hop to 17.*back to 5/s)
    if (at === 12) await expect(announcement(page)).toContainText('Joe has won the race! Sue still')
  }
  await expect(page.getByRole('list', { name: 'Scores' })).toContainText(/Joe\s*21.*Sue\s*15/s)
  expect(await app.call('transcript', { gameId: gameIdOf(page) })).toBe(example('race.txt'))
})

for (const title of ['Stuck in the Mud', 'Chance Race']) {
  test(`${title} plays to its end with the app's dice`, async ({ app, page }) => {
    await hurry(app)
    await setUp(page, { title, names: ['Joe', 'Sue'] })
    await expect(button(page, 'Undo roll')).toHaveCount(0)
    await playToTheEnd(page)
    await expect(announcement(page)).toContainText(/wins|draw!/)
    await button(page, 'Review').click()
    await expect(page.getByText('How lucky was that?')).toBeVisible()
  })
}

test('a shared top score is a draw', async ({ app, page }) => {
  await app.show('game', await app.record(DRAW))
  await expect(announcement(page)).toContainText('It’s a draw!')
})

test('a wrong entry gets a message, and a mistyped one can be undone', async ({ app, page }) => {
  const gameId = await app.record({ ...MUD, inputs: [] })
  await app.show('game', gameId)
  for (const [text, message] of [
    ['3624', 'Enter 5 numbers, not 4.'],
    ['36247', 'A die shows 1 to 6, not 7.'],
  ]) {
    await page.getByLabel('Numbers rolled').fill(text)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('alert')).toHaveText(message)
    await expect(page.getByLabel('Numbers rolled')).toHaveValue(text)
  }
  await type(page, '11111')
  await move(page, () => button(page, 'Undo roll').click())
  expect(await app.inputsOf(gameId)).toEqual([])
})

test('after a kill, Continue resumes at the pending call', async ({ app }) => {
  await app.record({ ...MUD, inputs: MUD.inputs.slice(0, 3) })
  await app.show('game', await app.record({ ...RACE, inputs: RACE.inputs.slice(0, 3) }))
  await type(app.page, '3')
  await app.kill()

  const page = await app.launch()
  await page.getByRole('link', { name: 'Continue' }).click()
  await expect(announcement(page)).toContainText('Sue rolled a 3. Time to guess!')
  await page.keyboard.press('e')
  await expect(announcement(page)).toContainText('Sue guesses even')
})

test('a double click or a held key never plays for the next player', async ({ app, page }) => {
  await hurry(app)
  const tapped = await app.record({ ...RACE, inputs: [] })
  await app.show('game', tapped)
  await button(page, '4').dblclick({ delay: 40 })
  await expect(button(page, '4')).toBeEnabled()
  // The second half of a slow double click, long after the hand-over.
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await expect(announcement(page)).toContainText('Now it’s Sue’s turn')
  expect(await app.inputsOf(tapped)).toHaveLength(1)

  for (const key of ['Space', 'Enter']) {
    const held = await app.record({ ...MUD, dice: 'app', inputs: [] })
    await app.show('game', held)
    await expect(announcement(page)).toContainText('goes first')
    await move(page, () => page.keyboard.down(key))
    for (let repeat = 0; repeat < 5; repeat++) {
      await expect(rollButton(page)).toBeEnabled()
      await page.keyboard.down(key)
    }
    await page.keyboard.up(key)
    expect(await app.inputsOf(held)).toHaveLength(1)
  }
})

test('a move that cannot be saved is reported and not shown', async ({ app, page }) => {
  const gameId = await app.record({ ...MUD, dice: 'app', inputs: [] })
  await app.show('game', gameId)
  await app.electron.evaluate(({ app }) => {
    const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
    globalThis.otherProgram = new DatabaseSync(`${app.getPath('userData')}/games.sqlite`)
    globalThis.otherProgram.exec('BEGIN IMMEDIATE')
  })
  await rollButton(page).click()
  await expect(page.getByLabel('Messages')).toContainText(/couldn’t be saved.*another program/)
  await expect(announcement(page)).toContainText('Olivia goes first')
  await app.electron.evaluate(() => globalThis.otherProgram.close())
  expect(await app.inputsOf(gameId)).toEqual([])
})

test('a double click on a call does not enter the face that takes its place', async ({
  app,
  page,
}) => {
  const gameId = await app.record({ ...RACE, inputs: RACE.inputs.slice(0, 4) })
  await app.show('game', gameId)
  await button(page, 'Odd').click()
  await button(page, '2').hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  expect((await app.inputsOf(gameId)).at(-1)).toEqual({ guess: 'odd' })
})

test('typing survives a click on the grass, and a slip can be undone while its sum is asked', async ({
  app,
  page,
}) => {
  const gameId = await app.record({ ...MUD, inputs: [] })
  await app.call('updatePlayer', { playerId: (await app.seat(['Olivia']))[0], addsUp: true })
  await app.show('game', gameId)
  await expect(page.getByLabel('Numbers rolled')).toBeFocused()
  await page.mouse.click(60, 300)
  await page.keyboard.type('11111\n')
  await expect(page.getByRole('textbox', { name: 'How many points?' })).toBeVisible()
  await button(page, 'Undo roll').click()
  await expect.poll(() => app.inputsOf(gameId)).toEqual([])
  await expect(page.getByLabel('Numbers rolled')).toBeFocused()
})
