import { CASES, expect, test } from './support/app'
import { announcement, atTheTable, button, inputsOf, move, rollButton, type } from './support/table'

const [MUD, RACE] = CASES

/** Enters a throw for a first player who adds it up. */
async function throwAs(app, sumLevel, game, before, faces) {
  const gameId = await app.record({ ...game, inputs: inputsOf(before) })
  const [playerId] = await app.seat(game.names)
  await app.call('updatePlayer', { playerId, addsUp: true, sumLevel })
  await app.show('game', gameId)
  await app.page.getByLabel('Numbers rolled').fill(faces)
  await app.page.keyboard.press('Enter')
  await button(app.page, 'Show the answer').waitFor()
  return gameId
}

const firstScore = (page) => atTheTable(page).locator('strong').first()
const numbersOnDice = (page) => page.locator('.place text')
const stone = (page, space) => page.locator('svg.taps').getByText(String(space), { exact: true })

test('a miss numbers the table’s own dice, and takes no room from the board', async ({
  app,
  page,
}) => {
  await throwAs(app, 'add', MUD, '22246', '13')
  await expect(page.getByRole('region', { name: 'Who will win?' })).toHaveCount(0)
  const puddle = await page.locator('.pond').boundingBox()
  await page.keyboard.type('5\n')
  await expect(numbersOnDice(page)).toHaveText(['1', '2', '3', '4'])
  await expect(page.getByRole('alert')).toContainText(/Not quite.*1, 2, 3, 4/s)
  expect(await page.locator('.pond').boundingBox()).toEqual(puddle)
  await expect(firstScore(page)).toHaveText('0')

  await button(page, '4').click()
  await move(page, () => button(page, 'Check').click())
  await expect(announcement(page)).toContainText('You got it!')
  await expect(firstScore(page)).toHaveText('4')
  expect(await page.locator('.pond').boundingBox()).toEqual(puddle)
})

test('counting the spots: a tap numbers its own die, and one of three is picked', async ({
  app,
  page,
}) => {
  await throwAs(app, 'count', MUD, '22246', '13')
  const second = page.locator('.place:not(.stuck)').last()
  await second.click()
  await second.click()
  await expect(numbersOnDice(page)).toHaveCount(3)
  await expect(second.locator('text')).toHaveText(['1', '2', '3'])
  await button(page, 'Count').click()
  await expect(numbersOnDice(page)).toHaveCount(4)
  await move(page, () => button(page, '4').click())
  await expect(firstScore(page)).toHaveText('4')
})

test('keeping the total starts from the score so far, and Show the answer is not praised', async ({
  app,
  page,
}) => {
  await throwAs(app, 'total', MUD, '66666 66666 66666 66666 22246', '13')
  await expect(page.getByText('120 + 1 + 3 =')).toBeVisible()
  await move(page, () => button(page, 'Show the answer').click())
  await expect(firstScore(page)).toHaveText('124')
  await expect(announcement(page)).not.toContainText(/right|counted|got it|Brilliant/)
})

test('in the race a child taps the landing stone, or hops there', async ({ app, page }) => {
  await throwAs(app, 'add', RACE, '4 5', '4')
  await stone(page, 9).click()
  await expect(page.getByRole('alert')).toContainText(/Not quite.*5, 6, 7, 8/s)
  await move(page, () => stone(page, 8).click())
  await expect(firstScore(page)).toHaveText('8')

  const gameId = await throwAs(app, 'count', RACE, '5 5 3 odd', '2')
  await stone(page, 4).click()
  await button(page, 'Hop').click()
  await expect(firstScore(page)).toHaveText('5')
  await move(page, () => button(page, 'Hop').click())
  await expect(firstScore(page)).toHaveText('2')
  expect(await app.inputsOf(gameId)).toEqual(inputsOf('5 5 3 odd 2'))
})

test('the tap that answers does not skip the hops it has earned', async ({ app, page }) => {
  await throwAs(app, 'add', RACE, '4 5', '4')
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await stone(page, 8).click()
  await page.clock.runFor(10)
  await expect(button(page, 'Show the answer')).toHaveCount(0)
  await expect(firstScore(page)).toHaveText('4')
  await page.clock.runFor(2000)
  await expect(firstScore(page)).toHaveText('8')
})

test('the youngest hop by key, and a move that reaches home asks nothing', async ({
  app,
  page,
}) => {
  await throwAs(app, 'count', { ...RACE, rules: { spaces: 10, finish: 'first' } }, '5 1', '2')
  await page.keyboard.press('Space')
  await move(page, () => page.keyboard.press('Space'))
  await type(page, '1')
  await type(page, '5')
  await expect(announcement(page)).toContainText('7 + 5 = 12')
})

test('a finger that drums on Roll does not at once answer the sum that takes its place', async ({
  app,
  page,
}) => {
  // With one sticky face and gentle scoring, only a throw of ten sixes has nothing to count.
  const rules = { dice: 10, stuckFaces: [6], turns: 1, scoring: 'gentle' }
  const gameId = await app.record({ ...MUD, rules, dice: 'app', inputs: [] })
  const [playerId] = await app.seat(MUD.names)
  await app.call('updatePlayer', { playerId, addsUp: true, sumLevel: 'count' })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await app.show('game', gameId)
  // The taps carry their own times, so that a slow machine cannot stretch the gap.
  const tap = (control, timeStamp) =>
    control.evaluate((element, value) => {
      const click = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 })
      element.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value }))
    }, timeStamp)
  await tap(rollButton(page), 0)
  await tap(button(page, 'Show the answer'), 600)
  await tap(button(page, 'Show the answer'), 1200)
  await expect(firstScore(page)).toHaveText('0')
  await tap(button(page, 'Show the answer'), 1800)
  await expect(firstScore(page)).not.toHaveText('0')

  // Nor can it keep Roll from answering afterwards.
  await expect(rollButton(page)).toBeEnabled()
  for (const timeStamp of [2100, 2400, 2700, 3000]) await tap(rollButton(page), timeStamp)
  expect(await app.inputsOf(gameId)).toHaveLength(1)
  await tap(rollButton(page), 3300)
  await expect.poll(() => app.inputsOf(gameId)).toHaveLength(2)
})

test('every digit of an answer counts, even one typed while the dice were tumbling', async ({
  app,
  page,
}) => {
  const gameId = await app.record({ ...MUD, inputs: inputsOf('22146') })
  await app.call('updatePlayer', { playerId: (await app.seat(MUD.names))[0], addsUp: true })
  await app.call('updateSettings', { pace: 'relaxed' })
  await app.show('game', gameId)
  const hint = page.getByText('roll 3 dice, then tap')
  await hint.waitFor()
  await page.keyboard.type('113\n1')
  await expect(hint).toBeHidden()
  const answer = page.getByRole('textbox', { name: 'How many points?' })
  await expect(answer).toHaveValue('1')
  await page.keyboard.type('05\n')
  await expect(page.getByRole('alert')).toContainText('Not quite')
})

test('ten counted dice can be read in the smallest window, and a lone die is told', async ({
  app,
  page,
}) => {
  await app.resize(800, 600)
  await throwAs(
    app,
    'add',
    { ...MUD, rules: { ...MUD.rules, dice: 10 } },
    '2222222222 2222222222',
    '6666666666',
  )
  await page.keyboard.type('1\n')
  await expect
    .poll(async () => (await numbersOnDice(page).last().boundingBox()).height)
    .toBeGreaterThan(16)
  await throwAs(app, 'add', MUD, '22221', '4')
  await expect(page.getByRole('textbox', { name: /^The die shows 4/ })).toBeFocused()
})

test('an unanswered sum is asked again after a kill, and an answered one is not', async ({
  app,
}) => {
  const gameId = await throwAs(app, 'add', MUD, '22246', '46')
  await app.kill()
  const page = await app.launch()
  await app.show('game', gameId)
  await expect(page.getByText('4 + 6 =', { exact: true })).toBeVisible()
  await expect(firstScore(page)).toHaveText('0')
  await move(page, () => page.keyboard.type('10\n'))

  await app.show('settings')
  await app.show('game', gameId)
  await expect(page.getByLabel('Numbers rolled')).toBeVisible()
  await expect(firstScore(page)).toHaveText('10')
})
