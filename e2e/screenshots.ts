import { mkdirSync, writeFileSync } from 'node:fs'
import sharp from 'sharp'
import { binned } from '../src/shared/testing/binned'
import { CASES, example, examplePath, test } from './support/app'
import { film } from './support/film'
import { atTheTable, button, inputsOf, move, rollButton, type } from './support/table'
import { tour } from './support/tour'

const [MUD, RACE] = CASES
const IN_THE_DOCS = [
  ...['race', 'profile', 'review', 'how-to-mud', 'how-to-race', 'add-it-up'],
  ...['check', 'check-program', 'check-class'],
]

/** With a palette, since the manual's pictures are built into the app. */
async function saveForDocs(page, name) {
  // The rules are in a dialog, which would be small in the whole window.
  const clip = name.startsWith('how-to') ? { x: 200, y: 125, width: 880, height: 550 } : undefined
  await page.mouse.move(0, 0)
  const picture = await page.screenshot({ animations: 'disabled', clip })
  await sharp(picture).png({ palette: true, dither: 0.5 }).toFile(`docs/images/${name}.png`)
}

/** Numbers these parts from 1, for the text to refer to. */
async function saveNumbered(page, name, parts) {
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()))
  const badges = await page.evaluateHandle(
    (boxes) =>
      boxes.map(({ x, y }, place) => {
        const badge = document.body.appendChild(document.createElement('b'))
        badge.textContent = String(place + 1)
        badge.style.cssText = `position: fixed; left: ${Math.max(4, x - 22)}px; top: ${y < 20 ? y + 36 : y - 20}px;
          width: 44px; border: 3px solid white; border-radius: 50%; background: #1546b8; color: white;
          font: 800 26px/38px var(--text); text-align: center; z-index: 99`
        return badge
      }),
    boxes,
  )
  await saveForDocs(page, name)
  await badges.evaluate((all) => all.forEach((badge) => badge.remove()))
}

test.beforeEach(async ({ app }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true })
  await app.resize(1280, 800)
  await app.call('updateSettings', { theme: 'light' })
})

// Every screen goes to test-results, to be looked over. A few go to the docs.
test('screenshots', async ({ app, page }, { outputDir }) => {
  await tour(app, async (name) => {
    await page.mouse.move(0, 0)
    await page.screenshot({ path: `${outputDir}/${name}.png`, animations: 'disabled' })
    if (IN_THE_DOCS.includes(name)) await saveForDocs(page, name)
  })
})

test('the manual’s set-up and table', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  for (const name of ['Pig', 'Duck']) await page.getByRole('checkbox', { name }).check()
  await saveNumbered(page, 'setup', [
    page.getByRole('radio').first(),
    page.getByRole('checkbox', { name: 'Pig' }),
    ...['Play Stuck in the Mud', 'Show me', 'How to play', 'Options'].map((name) =>
      button(page, name),
    ),
    page.getByRole('link', { name: 'Knockout' }),
  ])

  const file = JSON.parse(example('classic.mudlark'))
  const game = { ...file.games[0], dice: 'app', inputs: MUD.inputs.slice(0, 31) }
  writeFileSync(`${app.scratch}/game.mudlark`, JSON.stringify({ ...file, games: [game] }))
  await app.choose(`${app.scratch}/game.mudlark`)
  await app.call('importFile')
  await app.show('game', game.id)
  await rollButton(page).waitFor()
  await saveNumbered(page, 'table', [
    page.locator('main .banner'),
    rollButton(page),
    page.locator('main .pile').first(),
    button(page, 'More'),
  ])
})

test('History', async ({ app, page }) => {
  await app.choose(examplePath('month.mudlark'))
  await app.call('importFile')
  await app.call('fillRecaps')
  const { games } = await app.call('listGames', { kind: 'mud', finished: true })
  const note = 'First game with no help adding up'
  await app.call('markGame', { gameId: games[0].id, starred: true, note })
  await app.show('history')
  await page.getByText('A first win').waitFor()
  await saveForDocs(page, 'history')
})

test('a class, its knockout and its lessons', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const names = `Amy Ben Cara Dev Ella Finn Gia Hugo Isla Jon Kira Leo Mia Ned
    Ola Pip Quinn Rosa Sam Tia Uma Vic Wes Xia Yusuf Zoë Abel Bea`.split(/\s+/)
  const register = names.map(
    (name, place) => `${name}\t${place % 2 ? 'Oak' : 'Ash'}\t${1040 + place}`,
  )
  await app.show('players')
  await button(page, 'New class').click()
  await page.getByLabel('Class name').fill('Class 4B')
  await page
    .getByLabel('Paste or type the names')
    .fill(['Name\tHouse\tNumber', ...register].join('\n'))
  await page.getByText('28 players to add').waitFor()
  await page.getByLabel('Paste or type the names').evaluate((field) => field.scrollTo(0, 0))
  await saveForDocs(page, 'new-class')
  await button(page, 'Make the class').click()
  await button(page, 'Add names').waitFor()
  await app.show('knockout')
  await button(page, 'Pick the matches').click()
  await page.getByRole('radio', { name: 'Whole bracket' }).waitFor()
  await saveForDocs(page, 'knockout')

  await app.show('lab')
  await page.getByText('Pick a question').waitFor()
  await saveForDocs(page, 'lessons')

  for (const [lesson, name] of Object.entries({
    mud: 'lab',
    moreDice: 'more-dice',
    goingFirst: 'fair-race',
  })) {
    await app.show('lab', lesson)
    await button(page, '+1,000').waitFor()
    if (lesson === 'mud') await page.getByLabel('Our guess').fill('15')
    else await page.getByRole('radio').nth(1).check()
    await page.getByRole('button', { name: /^Everyone/ }).click()
    for (const name of ['Skip to the end', 'Put them on the chart', '+1,000'])
      await button(page, name).click()
    await page.locator('rect.computer').first().waitFor()
    await button(page, 'Show the exact answer').click()
    await page.locator('rect.exact').first().waitFor()
    await saveForDocs(page, name)
    await app.show('lab')
    await page.getByText('Pick a question').waitFor()
  }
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
