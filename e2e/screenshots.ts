import { mkdirSync } from 'node:fs'
import { binned } from '../src/shared/testing/binned'
import { CASES, examplePath, test } from './support/app'
import { film } from './support/film'
import { atTheTable, button, inputsOf, move, rollButton, type } from './support/table'
import { tour } from './support/tour'

const [MUD, RACE] = CASES
const IN_THE_DOCS = ['race', 'profile', 'review', 'check', 'check-program', 'check-class']

test.beforeEach(async ({ app }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true })
  await app.resize(1280, 800)
  await app.call('updateSettings', { theme: 'light' })
})

// Every screen goes to test-results, to be looked over. A few go to the docs.
test('screenshots', async ({ app, page }, { outputDir }) => {
  await tour(app, async (name) => {
    await page.mouse.move(0, 0)
    const folder = IN_THE_DOCS.includes(name) ? 'docs/images' : outputDir
    await page.screenshot({ path: `${folder}/${name}.png`, animations: 'disabled' })
  })
})

test('the README’s History', async ({ app, page }) => {
  await app.choose(examplePath('month.mudlark'))
  await app.call('importFile')
  await app.call('fillRecaps')
  const { games } = await app.call('listGames', { kind: 'mud', finished: true })
  const note = 'First game with no help adding up'
  await app.call('markGame', { gameId: games[0].id, starred: true, note })
  await app.show('history')
  await page.getByText('A first win').waitFor()
  await page.mouse.move(0, 0)
  await page.screenshot({ path: 'docs/images/history.png', animations: 'disabled' })
})

test('the README’s experiment', async ({ app, page }) => {
  const { id: groupId } = await app.call('createGroup', { name: 'Class 4B' })
  const names = Array.from({ length: 28 }, (_, place) => `Pupil ${place + 1}`)
  await app.call('addPlayers', { groupId, names })
  await app.call('updateSettings', { groupId })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await app.show('lab', 'mud')
  await page.getByLabel('Our guess').fill('15')
  await page.keyboard.press('Enter')
  for (const name of ['Everyone roll', 'Skip to the end', 'Put them on the chart', '+1,000'])
    await button(page, name).click()
  await page.getByText('1,000 trials').waitFor()
  await button(page, 'Show the exact answer').click()
  await page.getByText('Maths says').waitFor()
  await page.mouse.move(0, 0)
  await page.screenshot({ path: 'docs/images/lab.png', animations: 'disabled' })
})

// Each must tell its story with the words hidden.
test('filmstrips', async ({ app, page }, { outputDir }) => {
  for (const [name, game, before, faces] of [
    ['spoilt', MUD, '11111', '66241'],
    ['scoring', MUD, '22546', '46'],
    ['chance', RACE, '4 5 5 1', '6'],
    ['wrong-call', RACE, '4 5 5 1 6 odd', '2'],
    ['ending', { ...MUD, rules: { ...MUD.rules, turns: 1 } }, '22546 46 25 22224', '5'],
  ]) {
    await app.show('game', await app.record({ ...game, inputs: inputsOf(before) }))
    await page.waitForTimeout(1_000)
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet()
      sheet.replaceSync('p, a, bdi, h2, button { color: transparent !important }')
      document.adoptedStyleSheets = [sheet]
    })
    const strip = await film(page, () => type(page, faces).then(() => page.waitForTimeout(900)))
    await strip.saveStrip(`${outputDir}/${name}.png`)
  }
})

test('the README’s animation', async ({ app, page }) => {
  test.slow()
  const play = async () => {
    await button(page, 'Play Stuck in the Mud').click()
    await atTheTable(page).waitFor()
    for (let roll = 0; roll < 3; roll++) {
      await page.waitForTimeout(700)
      await move(page, () => rollButton(page).click())
    }
    await page.waitForTimeout(1_200)
  }
  const tapAndPlay = async () => {
    for (const name of ['Pig', 'Duck']) {
      await page.waitForTimeout(600)
      await page.getByRole('checkbox', { name }).check()
    }
    await page.waitForTimeout(800)
    await play()
  }

  // The dice are the app's own, so it is filmed again until a throw scores and another is spoilt.
  for (;;) {
    const take = await film(page, tapAndPlay)
    const [{ id: gameId }] = (await app.call('listGames')).games
    const points = (await app.call('openGame', { gameId })).frames
      .slice(1)
      .map(({ event }) => event.points)
    if (points.includes(0) && points.some(Boolean))
      return take.saveAnimation('docs/images/play.gif')
    await app.call('moveToBin', binned('game', gameId))
    await app.show('play')
    for (const name of ['Pig', 'Duck']) await page.getByRole('checkbox', { name }).uncheck()
  }
})
