import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CASES, example, expect, test } from './support/app'
import { announcement, button, setUp } from './support/table'

test.use({ isStill: true })

const [MUD, RACE, DRAW] = CASES

test.describe('in motion', () => {
  test.use({ isStill: false })

  test('a review tells the story, and its cursor steps, jumps, scrubs and plays', async ({
    app,
    page,
  }) => {
    await app.record(MUD)
    await page.getByRole('link', { name: 'History' }).click()
    await page.getByRole('link', { name: /Olivia won/ }).click()
    await expect(page.getByText('won from a chance as low as 24%')).toBeVisible()
    await expect(page.getByText('Olivia’s 78 beats 86 games in 100.')).toBeVisible()
    await expect(page.getByText('Ned’s 24 beats 19 games in 100.')).toBeVisible()

    const slider = page.getByRole('slider', { name: 'Throw' })
    await page
      .getByRole('button', { name: /Olivia was level.* scored 10, and took the lead/ })
      .click()
    await expect(announcement(page)).toContainText('4 + 6 = 10 points!')
    for (const [key, at] of [
      ['ArrowRight', 4],
      ['PageDown', 5],
      ['PageDown', 14],
      ['ArrowLeft', 13],
      ['Home', 0],
    ]) {
      await page.keyboard.press(key)
      await expect(slider).toHaveValue(String(at))
    }
    await slider.click()
    await expect(slider).toHaveValue('20')
    await app.call('updateSettings', { pace: 'instant' })
    await button(page, 'Replay').click()
    await expect(announcement(page)).toContainText('Olivia wins!')

    await page.getByRole('button', { name: 'Who was winning: show as a table' }).click()
    await expect(page.getByRole('row', { name: /^Start/ })).toHaveText(/49\.5%\s*49\.5%\s*1\.1%/)
  })

  test('charts and boards draw without an error at any window size', async ({ app, page }) => {
    const errors = []
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    const [mud, race] = [await app.record(MUD), await app.record(RACE)]
    const crowd = await app.record({
      kind: 'race',
      rules: { spaces: 50, finish: 'furthest' },
      names: [...'ABCDEF'],
      inputs: [{ faces: [6] }],
    })
    const screens = [
      ['review', mud, '78 beats'],
      ['review', race, 'was home in'],
      ['review', crowd, 'Not finished yet'],
      ['game', mud, 'Play again'],
      ['game', crowd, 'Odd'],
      ['players', '', 'of 20 stickers'],
      ['player', (await app.seat(['Olivia']))[0], 'Squeaky clean'],
      ['standings', '', 'These look fair'],
      ['records', (await app.seat(['Olivia']))[0], 'The solid line'],
      ['lab', '', 'What does one turn score?'],
    ]
    for (const [screen, id, sign] of screens) {
      await app.show(screen, id)
      await page.getByText(sign).first().waitFor()
      for (const size of [
        [640, 480, 3],
        [1000, 480],
        [640, 700],
        [1000, 700],
      ])
        await app.resize(...size)
    }
    expect(errors).toEqual([])
  })
})

test('a race’s calls are not counted as throws', async ({ app, page }) => {
  await app.show('review', await app.record(RACE))
  await expect(page.getByText('throw 12 of 12')).toBeVisible()
  await page.getByRole('button', { name: /Joe rolled a 6 on space 11/ }).click()
  await expect(page.getByText('throw 9 of 12')).toBeVisible()
  await button(page, 'Previous throw').click()
  await expect(announcement(page)).toContainText('Chance! Joe rolled a 6')
  await button(page, 'Next throw').click()
  await expect(page.getByText('throw 9 of 12')).toBeVisible()
  await page.getByRole('slider', { name: 'Throw' }).fill('10')
  await expect(page.getByText('call after throw 8 of 12')).toBeVisible()
  await page.getByRole('button', { name: 'Who was winning: show as a table' }).click()
  await expect(page.getByRole('rowheader').last()).toHaveText('12')
})

test('a drawn game ends with a figure for the draw', async ({ app, page }) => {
  await app.show('review', await app.record(DRAW))
  await expect(page.getByRole('list', { name: 'Scores and chances' })).toContainText('Draw 100%')
})

test('the transcript is copied and saved, with a name in its banner', async ({ app, page }) => {
  await app.show('review', await app.record(MUD))
  await button(page, 'Transcript').click()
  await page.getByLabel('Name in the banner').fill('Zoë')
  const expected = example('mud.txt').replace('by Mudlark', 'by Zoë')
  await expect(page.getByRole('textbox', { name: 'Transcript' })).toHaveValue(expected)
  await button(page, 'Copy').click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(expected)
  await expect(page.getByText('Copied.')).toBeVisible()
  await page.getByLabel('Name in the banner').fill('Zo')
  await expect(page.getByText('Copied.')).toHaveCount(0)
  await page.getByLabel('Name in the banner').fill('Zoë')
  await app.choose(join(app.scratch, 'mine.txt'))
  await button(page, 'Save as .txt').click()
  await expect(page.getByText('Saved as mine.txt.')).toBeVisible()
  expect(readFileSync(join(app.scratch, 'mine.txt'), 'utf8')).toBe(expected)
})

test('History filters, pages, deletes and undoes', async ({ app, page }) => {
  await app.record(MUD)
  for (let game = 0; game < 30; game++) await app.record({ ...RACE, inputs: [] })
  await app.show('history')
  const total = announcement(page)
  await expect(total).toHaveText('31 games')
  await button(page, 'Older').click()
  await expect(page.getByRole('link', { name: /Real dice Olivia won/ })).toBeVisible()

  await expect(page.getByRole('search')).toHaveCount(0)
  await button(page, 'Filter').click()
  for (const [label, option, games] of [
    ['Game', 'Chance Race', '30 games'],
    ['Player', 'Ned', '1 game'],
    ['State', 'Unfinished', '30 games'],
  ]) {
    await page.getByRole('combobox', { name: label }).selectOption({ label: option })
    await expect(total).toHaveText(games)
    await button(page, 'Clear filters').click()
  }
  await page.getByLabel('To', { exact: true }).fill('2020-01-01')
  await expect(page.getByText('No games match')).toBeVisible()
  await app.show('settings')
  await app.show('history')
  await expect(page.getByLabel('To', { exact: true })).toHaveValue('2020-01-01')
  await button(page, 'Filter').click()
  await expect(total).toHaveText('31 games')
  await button(page, 'Filter').click()
  await page.getByLabel('To', { exact: true }).fill(new Date().toLocaleDateString('sv'))
  await expect(total).toHaveText('31 games')

  await button(page, 'Older').click()
  await button(page, 'Delete game').click()
  await expect(total).toHaveText('30 games')
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveCount(30)
  await button(page, 'Undo').click()
  await expect(total).toHaveText('31 games')
})

test('History keeps its page through a review, but not through a new game', async ({
  app,
  page,
}) => {
  await app.record(MUD)
  for (let game = 0; game < 30; game++) await app.record({ ...RACE, inputs: [] })
  const history = page.getByRole('link', { name: 'History' })
  await history.click()
  await button(page, 'Older').click()
  await page.getByRole('link', { name: /Olivia won/ }).click()
  await expect(page.getByText('Who was winning')).toBeVisible()
  await history.click()
  await expect(page.getByText('Page 2 of 2')).toBeVisible()
  await setUp(page, { title: 'Chance Race', names: ['Joe', 'Sue'] })
  await history.click()
  await expect(page.getByText('Page 1 of 2')).toBeVisible()
})

test('records follow a rename, a merge and a delete', async ({ app, page }) => {
  const gameId = await app.record(MUD)
  await app.record({ ...MUD, names: ['Liv', 'Ned'] })
  const open = async (name) => {
    await page.getByRole('link', { name: 'Players', exact: true }).click()
    await page.getByRole('link', { name: RegExp(`^${name} `) }).click()
  }
  const records = () => page.getByRole('link', { name: 'Records' }).click()
  const merge = async (label) => {
    await page.getByLabel('Merge into').selectOption({ label })
    await page.getByRole('dialog').getByRole('button', { name: 'Merge', exact: true }).click()
  }

  await open('Liv')
  await button(page, 'Merge').click()
  await merge('Ned')
  await expect(page.getByRole('alert')).toContainText('they played a game together')
  await merge('Olivia')
  await expect(page.getByRole('heading', { name: 'Olivia' })).toBeVisible()
  await records()
  await expect(page.getByRole('definition')).toHaveText([
    '2',
    '2',
    '0',
    '0',
    '1.0',
    '2',
    '38 points',
    '78 points',
  ])

  await page.getByRole('link', { name: 'Back to the sticker book' }).click()
  await button(page, 'Name and animal').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Olive')
  await page.getByRole('radio', { name: 'Panda' }).check()
  await button(page, 'Save').click()
  await records()
  await page.getByRole('link', { name: '38 points' }).click()
  await expect(page.getByRole('heading', { name: 'Olive won' })).toBeVisible()
  expect(page.url()).toContain(gameId)

  await open('Olive')
  await button(page, 'Delete').click()
  await page.getByRole('link', { name: 'Tables and dice' }).click()
  await expect(page.getByRole('row', { name: /Ned/ })).toHaveText(/Ned\s*2\s*0\s*0\s*2/)
  await expect(page.getByText('Too few throws to tell.')).toBeVisible()
  await expect(page.getByText('These look fair')).toBeVisible()
  await open('Ned')
  await records()
  await expect(page.getByRole('row', { name: /Former player/ })).toHaveText(/2\s*0\s*2/)
})
