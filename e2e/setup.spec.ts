import { binned } from '../src/shared/testing/binned'
import { CASES, expect, test } from './support/app'
import { expectBestPractice } from './support/axe'
import { button, gameIdOf, setUp } from './support/table'

test.use({ isStill: true })

const [MUD, RACE] = CASES
const ANIMALS = ['Pig', 'Duck', 'Frog', 'Fox', 'Cat', 'Owl']

const box = (within, name) => within.getByRole('checkbox', { name, exact: true })
const playButton = (page) => page.getByRole('button', { name: /^Play/ })
const optionsButton = (page) => page.getByRole('button', { name: /^Options/ })

async function tap(within, ...names) {
  for (const name of names) await box(within, name).click()
}

/** The names in the field, from the start. */
const standing = (page, filter = {}) =>
  expect.poll(() =>
    page
      .getByRole('group', { name: 'Who is playing?' })
      .getByRole('checkbox', filter)
      .evaluateAll((boxes) => boxes.map(({ ariaLabel }) => ariaLabel)),
  )
const chosen = (page) => standing(page, { checked: true })

async function name(page, animal, text) {
  await button(page, `Name ${animal}`).click()
  await page.getByRole('textbox', { name: 'Name' }).fill(text)
  await page.keyboard.press('Enter')
}

/** Presses Play, and gives the game with its players in seat order. */
async function play(app) {
  await playButton(app.page).click()
  await app.page.waitForURL(/#\/game\//)
  const { game } = await app.call('openGame', { gameId: gameIdOf(app.page) })
  const everyone = await app.call('listPlayers')
  const players = game.seats.map((seat) => everyone.find(({ id }) => id === seat))
  return { ...game, players, names: players.map(({ name }) => name) }
}

/** Opens set-up anew, from another screen. */
async function comeBack(app) {
  await app.show('settings')
  await app.show('play')
  await playButton(app.page).waitFor()
}

test.describe('in motion', () => {
  test.use({ isStill: false })

  test('three taps start a game, and an unnamed animal is the same player next time', async ({
    app,
    page,
  }) => {
    await standing(page).toEqual([...ANIMALS, 'Robot'])
    await tap(page, 'Fox', 'Pig')
    await standing(page).toEqual([...ANIMALS, 'Robot'])
    const first = await play(app)
    expect(await app.call('listPlayers')).toMatchObject([
      { name: 'Fox', token: 'fox', computer: false },
      { name: 'Pig', token: 'pig', computer: false },
    ])

    await comeBack(app)
    await page.getByRole('radio', { name: 'Chance Race' }).check()
    await tap(page, 'Fox', 'Fox')
    const second = await play(app)
    expect(second).toMatchObject({ kind: 'race', names: ['Pig', 'Fox'] })
    expect(second.seats.toSorted()).toEqual(first.seats.toSorted())
  })

  test('a game is started by touch, and a double click starts only one', async ({ app, page }) => {
    const session = await page.context().newCDPSession(page)
    for (const animal of ['Cat', 'Owl']) {
      const { x, y } = await box(page, animal).boundingBox()
      const touchPoints = [{ x: x + 50, y: y + 80 }]
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
      await expect(box(page, animal)).toBeChecked()
    }
    await playButton(page).dblclick()
    await page.waitForURL(/#\/game\//)
    expect((await app.call('listGames')).total).toBe(1)
  })

  test('a double tap chooses an animal once', async ({ page }) => {
    const fox = page.getByRole('checkbox', { name: 'Fox', exact: true })
    await fox.dblclick()
    await expect(fox).toBeChecked()
  })
})

test('one animal plays the robot, and a saved name keeps the sums just chosen', async ({
  app,
  page,
}) => {
  await app.call('createPlayer', { name: 'Mia', token: 'owl' })
  await tap(page, 'Pig')
  await page.getByRole('button', { name: /^Maths practice for Pig/ }).click()
  await page.getByRole('radio', { name: 'Count the spots' }).check()
  await button(page, 'Done').click()
  await name(page, 'Pig', 'mia')
  await chosen(page).toEqual(['Mia'])
  await play(app)
  expect(await app.call('listPlayers')).toMatchObject([
    { name: 'Mia', addsUp: true, sumLevel: 'count' },
    { name: 'Robot', computer: true },
  ])
})

test('nobody is asked for an animal, and a seventh finds no seat', async ({ app, page }) => {
  await playButton(page).click()
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Tap an animal to play.')
  await tap(page, 'Pig')
  expect(await app.call('listPlayers')).toEqual([])

  await tap(page, ...ANIMALS.slice(1), 'Robot')
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('There is room for 6 players.')
  await chosen(page).toEqual(ANIMALS)
})

test('an animal is named before its first game or after, and a saved name seats its player', async ({
  app,
  page,
}) => {
  const [granId] = await app.seat(['Gran'])
  await tap(page, 'Duck', 'Frog', 'Fox')
  await name(page, 'Duck', 'N'.repeat(25))
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('24')
  await page.keyboard.press('Escape')
  await name(page, 'Duck', '  <b>Zoë</b> ')
  await expect(button(page, 'Name <b>Zoë</b>')).toBeFocused()
  await name(page, 'Frog', '<B>ZOË</B>')
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    '<b>Zoë</b> is already playing.',
  )
  await page.getByRole('textbox').fill('fox')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Fox is already playing.')
  await page.getByRole('textbox').fill('gran')
  await page.keyboard.press('Enter')
  await page.getByRole('radio', { name: 'Chance Race' }).check()
  const { players } = await play(app)
  expect(players).toMatchObject([
    { name: '<b>Zoë</b>', token: 'duck' },
    { id: granId },
    { name: 'Fox' },
  ])

  await comeBack(app)
  await name(page, 'Fox', 'Dad')
  await chosen(page).toEqual(['<b>Zoë</b>', 'Gran', 'Dad'])
  expect((await play(app)).players[2]).toMatchObject({ id: players[2].id, name: 'Dad' })
})

test('there can be several robots, and a name never changes who is a computer', async ({
  app,
  page,
}) => {
  await app.seat(['Noah', 'Robot'])
  await tap(page, 'Robot 2')
  for (let more = 0; more < 2; more++) await button(page, 'Add another robot').last().click()
  await chosen(page).toEqual(['Robot 2', 'Robot 3', 'Robot 4'])
  await name(page, 'Robot 3', 'Noah')
  await button(page, 'Name Robot 4').click()
  await expect(page.getByRole('textbox')).toHaveAccessibleDescription(/A robot plays by itself/)
  await page.keyboard.type('Bolt\n')
  await page.getByRole('radio', { name: 'Chance Race' }).check()
  expect((await play(app)).players).toMatchObject([
    { name: 'Robot 2', computer: true },
    { name: 'Noah', computer: false },
    { name: 'Bolt', computer: true },
  ])
})

test('a refused start makes no profile, and names its cause', async ({ app, page }) => {
  await tap(page, 'Pig', 'Duck')
  await app.electron.evaluate(({ app }) => {
    const { DatabaseSync } = process.getBuiltinModule('node:sqlite')
    globalThis.otherProgram = new DatabaseSync(`${app.getPath('userData')}/games.sqlite`)
    globalThis.otherProgram.exec('BEGIN IMMEDIATE')
  })
  await playButton(page).click()
  await expect(page.getByRole('main').getByRole('alert').last()).toContainText('another program')
  expect(await app.call('listPlayers')).toEqual([])
  await app.electron.evaluate(() => globalThis.otherProgram.close())
  expect((await play(app)).names.toSorted()).toEqual(['Duck', 'Pig'])
})

test('options and sums reach the game, and are kept while set-up is left', async ({
  app,
  page,
}) => {
  await tap(page, ...ANIMALS)
  await button(page, 'Maths practice for Duck: No sums').click()
  await page.getByRole('radio', { name: 'Count the spots' }).check()
  await button(page, 'Done').click()
  await expect(optionsButton(page)).toHaveText('Options')
  await optionsButton(page).click()
  await page.getByLabel('Who goes first').selectOption({ label: 'Owl' })
  await button(page, 'Move Owl earlier').click()
  await page.getByRole('radio', { name: 'Real dice' }).check()
  await page.getByRole('radio', { name: 'Gentle' }).check()
  await page.getByRole('combobox', { name: 'Dice' }).selectOption('10')
  await page.getByRole('checkbox', { name: '6' }).check()
  await button(page, 'Done').click()
  await name(page, 'Owl', 'Mia')
  await comeBack(app)
  await expect(optionsButton(page)).toContainText('Changed')

  const game = await play(app)
  expect(game).toMatchObject({
    dice: 'real',
    rules: { dice: 10, stuckFaces: [2, 5, 6], turns: 3, scoring: 'gentle' },
    names: ['Mia', 'Cat', 'Pig', 'Duck', 'Frog', 'Fox'],
  })
  expect(game.players.filter(({ addsUp }) => addsUp)).toMatchObject([
    { name: 'Duck', sumLevel: 'count' },
  ])

  await comeBack(app)
  await optionsButton(page).click()
  await page.getByRole('radio', { name: 'Classic' }).check()
  await page.getByRole('radio', { name: 'The app’s dice' }).check()
  await page.getByLabel('Who goes first').selectOption({ label: 'Picked at random' })
  await button(page, 'Done').click()
  await expect(optionsButton(page)).toHaveText('Options')
})

test('a restart begins from the last game, and the line-up follows its players', async ({
  app,
}) => {
  await app.record({ ...MUD, names: ['Gran', 'Ned'] })
  await setUp(app.page, { title: 'Chance Race', names: ['Joe', 'Sue', 'Liv'], realDice: true })
  await app.seat(['Olivia'])
  await app.quit()
  const page = await app.launch()
  await standing(page).toEqual(['Joe', 'Sue', 'Liv', 'Gran', 'Ned', 'Olivia', 'Robot'])
  await chosen(page).toEqual(['Joe', 'Sue', 'Liv'])
  await expect(playButton(page)).toHaveAccessibleName('Play Chance Race')

  const [madeOnQuitting] = await app.call('listBackups')
  const [joe, sue, liv, olivia] = await app.seat(['Joe', 'Sue', 'Liv', 'Olivia'])
  await app.call('updatePlayer', { playerId: joe, name: 'Joseph' })
  await app.call('mergePlayers', { playerId: liv, intoId: olivia })
  await app.call('moveToBin', binned('player', sue))
  await chosen(page).toEqual(['Joseph', 'Olivia'])

  await app.call('restoreBackup', { backupId: madeOnQuitting.id })
  await chosen(page).toEqual(['Joe', 'Sue', 'Liv'])
  expect(await play(app)).toMatchObject({ dice: 'real', seats: [joe, sue, liv] })
})

test('every animal and player is one press away, and the chosen stay in view', async ({
  app,
  page,
}) => {
  await app.seat(Array.from({ length: 45 }, (_, number) => `Pupil ${number + 1}`))
  await button(page, 'More').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('status')).toHaveText('Type a name to find the 5 other players.')
  await page.getByRole('searchbox').fill('PUPIL 1')
  await tap(dialog, 'Pupil 1', 'Mouse')
  await button(page, 'Done').click()
  await chosen(page).toEqual(['Pupil 1', 'Mouse'])
  await tap(page, 'Mouse')
  await expect(box(page, 'Mouse')).toBeFocused()
  await standing(page).toContain('Robot')
})

test('Continue opens the game played last, and the rest are one press further', async ({
  app,
  page,
}) => {
  const latest = await app.record({ ...RACE, inputs: [] })
  await app.record({ ...MUD, inputs: [] })
  await app.call('play', { gameId: latest, at: 0, move: { type: 'enter', faces: [1] } })
  await expect(page.getByRole('link', { name: 'Continue', exact: true })).toHaveAttribute(
    'href',
    `#/game/${latest}`,
  )
  await page.getByRole('link', { name: 'See all 2 unfinished games' }).click()
  await expect(page.getByRole('link', { name: /Not finished yet/ })).toHaveCount(2)
})

test('a full set-up fits every window, and axe finds nothing', async ({ app, page }) => {
  test.slow()
  const names = ['Featherstone', 'Fotheringham', 'Smith', 'Jones', 'Lee', 'Day'].map(
    (surname) => `Alexandria ${surname}`,
  )
  await app.record({ ...MUD, names, inputs: [] })
  await tap(page, ...names)
  for (const [width, height, zoom] of [
    [1280, 800],
    [800, 600],
    [700, 1100],
    [1280, 800, 2],
  ]) {
    await app.resize(width, height, zoom)
    const controls = page.getByRole('main').locator('input, button, a')
    for (const control of await controls.all())
      await expect(control).toBeInViewport({ ratio: 0.99 })
    await expectBestPractice(page, `${width}×${height}`)
  }
})
