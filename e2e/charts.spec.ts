import { binned } from '../src/shared/testing/binned'
import { CASES, expect, test } from './support/app'
import { button } from './support/table'

test.use({ isStill: true })

const [MUD, RACE] = CASES
const SIX = [...'ABCDEF'].map((letter) => letter + 'W'.repeat(20))

/** A game of Mud with one die, from its faces. A 2 ends a turn. */
const oneDie = (names, turns, faces) => ({
  ...MUD,
  names,
  rules: { ...MUD.rules, dice: 1, turns },
  inputs: [...faces].map((face) => ({ faces: [Number(face)] })),
})
const chart = (page, title) => page.getByRole('img', { name: title })
const showTable = (page, title) => button(page, `${title}: show as a table`).click()

/** How many pairs of these elements overlap. */
const overlaps = (elements) =>
  elements.evaluateAll((all) => {
    const boxes = all.map((element) => element.getBoundingClientRect())
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
    return boxes.flatMap((a, index) => boxes.slice(0, index).filter((b) => meet(a, b))).length
  })

test('a race’s luck is in turns, and a racer who is not home is given no result', async ({
  app,
  page,
}) => {
  await app.show('review', await app.record(RACE))
  await expect(chart(page, 'How lucky')).toContainText(/Turns to get home\s*5\s*6\+\s*Not home/)
  await expect(page.getByText('Sue was on space 15 after 5 turns.')).toBeVisible()
  await showTable(page, 'How lucky was that?')
  await expect(page.getByRole('row', { name: /^5 / })).toContainText('Joe')
  await expect(page.getByRole('row', { name: /^6 / })).toContainText('Sue (this or more)')
})

test('six equal scores with long names keep their labels apart', async ({ app, page }) => {
  await app.show('review', await app.record(oneDie(SIX, 1, '662'.repeat(6))))
  const luck = chart(page, 'How lucky')
  for (const size of [
    [1280, 800],
    [800, 600],
  ]) {
    await app.resize(...size)
    await expect(luck.locator('.result')).toHaveText(Array(6).fill('12'))
    await expect.poll(() => overlaps(luck.locator('.result'))).toBe(0)
    await expect.poll(() => overlaps(luck.locator('foreignObject'))).toBe(0)
  }
})

test('each animal sits on its own band, and no two bands have the same marks', async ({
  app,
  page,
}) => {
  await app.show('review', await app.record(oneDie(SIX, 2, '1232426242326621232424232')))
  const chances = chart(page, 'Who was winning')
  await expect(chances.locator('.animal')).toHaveCount(6)
  const seats = await chances.evaluate((svg) =>
    [...svg.querySelectorAll('.animal foreignObject')].map((animal) => {
      const { x, y, width, height } = animal.getBBox()
      const centre = new DOMPoint(x + width / 2, y + height / 2)
      return [...svg.querySelectorAll('.band')].findIndex((band) => band.isPointInFill(centre))
    }),
  )
  expect(seats).toEqual([0, 1, 2, 3, 4, 5])
  const marks = chances.locator('pattern path')
  expect(new Set(await marks.evaluateAll((all) => all.map((mark) => mark.outerHTML))).size).toBe(6)
})

test('a player is picked out, and let go, by mouse, keyboard and touch', async ({ app, page }) => {
  await app.show('review', await app.record(oneDie(['Mia', 'Dad', 'Gran'], 1, '1232662')))
  const standing = page.getByRole('list', { name: 'Scores and chances' })
  const player = (name) => standing.getByRole('button', { name })
  async function expectPicked(...names) {
    await expect(standing.getByRole('button', { pressed: true })).toContainText(names)
    await expect(standing.getByRole('button', { pressed: true })).toHaveCount(names.length)
    await expect(page.locator('.band.faded')).toHaveCount(2 * names.length)
  }

  await player('Mia').click()
  await expectPicked('Mia')
  await player('Dad').click()
  await expectPicked('Dad')
  await player('Dad').click()
  await expectPicked()

  await page.keyboard.press('Tab')
  await page.keyboard.press('Space')
  await page.keyboard.press('ArrowLeft')
  await expect(page.getByText('roll 6 of 7')).toBeVisible()
  await showTable(page, 'Who was winning')
  await page.keyboard.press('Escape')
  await expectPicked('Gran')
  await page.keyboard.press('Escape')
  await expectPicked()

  const devTools = await page.context().newCDPSession(page)
  for (const picked of [['Mia'], []]) {
    await player('Mia').scrollIntoViewIfNeeded()
    const { x, y } = await player('Mia').boundingBox()
    const touchPoints = [{ x: x + 20 + 40 * picked.length, y: y + 10 }]
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await expectPicked(...picked)
  }
})

test('a long game has rounds under its chart and in its table', async ({ app, page }) => {
  await app.show('review', await app.record(oneDie(SIX, 10, '1342'.repeat(60))))
  await expect(chart(page, 'Who was winning').locator('.rounds')).toHaveText(
    '1 2 3 4 5 6 7 8 9 10'.split(' '),
  )
  await app.resize(800, 600)
  await showTable(page, 'Who was winning')
  await expect(page.getByRole('rowheader')).toHaveCount(11)
  await page.keyboard.press('End')
  await expect(page.getByRole('rowheader').last()).toBeInViewport()
  for (const name of ['Round', 'Draw']) {
    await expect(page.getByRole('columnheader', { name })).toBeInViewport({ ratio: 0.9 })
  }
})

test('former players are told apart at the table, in the review and in History', async ({
  app,
  page,
}) => {
  const gameId = await app.record(oneDie(['Mia', 'Dad', 'Gran'], 1, '1232662'))
  for (const playerId of await app.seat(['Mia', 'Gran']))
    await app.call('moveToBin', binned('player', playerId))
  await app.show('history')
  await expect(
    page.locator('.games').getByRole('link', { name: /Former player A.*Former player B won/ }),
  ).toBeVisible()
  await app.show('game', gameId)
  await expect(page.getByText('Former player B wins!').first()).toBeVisible()
  await app.show('review', gameId)
  await showTable(page, 'Who was winning')
  await expect(page.getByRole('columnheader')).toHaveText([
    'Roll',
    'Former player A',
    'Dad',
    'Former player B',
    'Draw',
  ])
})

test('a former player’s letter fits beside a winning score', async ({ app, page }) => {
  await app.resize(1280, 800)
  const gameId = await app.record(oneDie(['Mia', 'Dad', 'Gran'], 1, `22${'6'.repeat(17)}2`))
  for (const playerId of await app.seat(['Mia', 'Gran']))
    await app.call('moveToBin', binned('player', playerId))
  await app.show('review', gameId)
  const label = page
    .getByRole('button', { name: /Former player B 102/ })
    .locator('bdi')
    .last()
  await expect(label).toHaveText(/^Former.* B$/)
  expect(await label.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0)
})
