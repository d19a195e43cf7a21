import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decode } from 'modern-gif'
import { CASES, example, expect, test } from './support/app'
import { announcement, button } from './support/table'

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
    await page
      .locator('.games')
      .getByRole('link', { name: /Olivia won/ })
      .click()
    await expect(page.getByText('the chance had dropped to 24%')).toBeVisible()
    await expect(
      page.getByText('Olivia scored 78. About 86 games in 100 score less.'),
    ).toBeVisible()
    await expect(page.getByText('Ned scored 24. About 19 games in 100 score less.')).toBeVisible()

    const slider = page.getByRole('slider', { name: 'Roll' })
    await page
      .getByRole('button', { name: /Olivia was level.* scored 10, enough to take the lead/ })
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
      ['review', mud, 'Olivia scored 78.'],
      ['review', race, 'got home in'],
      ['review', crowd, 'Not finished yet'],
      ['game', mud, 'Play again'],
      ['game', crowd, 'Odd'],
      ['players', '', 'of 20 stickers'],
      ['player', (await app.seat(['Olivia']))[0], 'Squeaky clean'],
      ['history', '', 'Who wins more?'],
      ['standings', '', 'The luckiest player'],
      ['records', (await app.seat(['Olivia']))[0], 'The solid line'],
      ['lab', 'mud', 'What does one turn score?'],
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

test('a race’s guesses are not counted as rolls', async ({ app, page }) => {
  await app.show('review', await app.record(RACE))
  await expect(page.getByText('roll 12 of 12')).toBeVisible()
  await page.getByRole('button', { name: /Joe rolled a 6 on space 11/ }).click()
  await expect(page.getByText('roll 9 of 12')).toBeVisible()
  await button(page, 'Previous roll').click()
  await expect(announcement(page)).toContainText('Joe rolled a 6. Time to guess!')
  await button(page, 'Next roll').click()
  await expect(page.getByText('roll 9 of 12')).toBeVisible()
  await page.getByRole('slider', { name: 'Roll' }).fill('10')
  await expect(page.getByText('guess after roll 8 of 12')).toBeVisible()
  await page.getByRole('button', { name: 'Who was winning: show as a table' }).click()
  await expect(page.getByRole('rowheader').last()).toHaveText('12')
})

test('a drawn game ends with a figure for the draw', async ({ app, page }) => {
  await app.show('review', await app.record(DRAW))
  await expect(page.getByRole('list', { name: 'Scores and chances' })).toContainText('Draw 100%')
})

test('the transcript is copied and saved, with a name in its banner', async ({ app, page }) => {
  await app.show('review', await app.record(MUD))
  await button(page, 'Share').click()
  await page.getByText('Other formats').click()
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

test('a review opens on the winner, and fits 1280×800', async ({ app, page }) => {
  await app.resize(1280, 800)
  await app.show('review', await app.record(MUD))
  await expect(page.locator('.headline')).toHaveText('Olivia won')
  await page.getByText('An average game scores').waitFor()
  const hidden = (boxes) => boxes.map((box) => box.scrollHeight - box.clientHeight)
  expect(await page.locator('main, .story').evaluateAll(hidden)).toEqual([0, 0])
  await button(page, 'Previous roll').click()
  await button(page, 'Next roll').click()
  await expect(page.locator('.headline')).toHaveText('Olivia wins!')
})

test('a game is shared as a picture, a GIF of its highlights and a PDF', async ({ app, page }) => {
  await app.resize(800, 600, 1.5)
  await app.show('review', await app.record(MUD))
  await button(page, 'Share').click()
  const save = async (name, file) => {
    await app.choose(join(app.scratch, file))
    await button(page, name).click()
    await expect(page.getByText(`Saved as ${file}.`)).toBeVisible()
    return readFileSync(join(app.scratch, file))
  }
  const png = await save('Save the picture', 'game.png')
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080])
  const gif = decode(new Uint8Array(await save('Save the highlights as a GIF', 'game.gif')))
  expect([gif.width, gif.looped, gif.frames.length > 3]).toEqual([540, true, true])
  expect((await save('Save as PDF', 'game.pdf')).toString('latin1', 0, 4)).toBe('%PDF')

  await button(page, 'Copy the picture').click()
  await expect(page.getByText('Copied.')).toBeVisible()
  await page.evaluate(() =>
    addEventListener('paste', async ({ clipboardData: { files } }) => {
      document.body.dataset.pasted = files[0] && (await createImageBitmap(files[0])).width
    }),
  )
  await expect(async () => {
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.paste(),
    )
    await expect(page.locator('body')).toHaveAttribute('data-pasted', '1080', { timeout: 500 })
  }).toPass()
})

test('records follow a rename, a merge and a delete', async ({ app, page }) => {
  const gameId = await app.record(MUD)
  await app.record({ ...MUD, names: ['Liv', 'Ned'] })
  const open = async (name) => {
    await page.getByRole('link', { name: 'Players', exact: true }).click()
    await page.getByRole('link', { name: RegExp(`^${name} `) }).click()
  }
  const records = () => page.getByRole('link', { name: 'Results' }).click()
  const merge = async (label) => {
    await page.getByLabel('Merge into').selectOption({ label })
    await page.getByRole('dialog').getByRole('button', { name: 'Merge', exact: true }).click()
  }

  await open('Liv')
  await button(page, 'Merge').click()
  await merge('Ned')
  await expect(page.getByRole('alert')).toContainText('they played a game against each other')
  await merge('Olivia')
  await expect(page.getByRole('heading', { name: 'Olivia' })).toBeVisible()
  await records()
  await expect(page.getByRole('definition')).toHaveText([
    '2',
    '2',
    '0',
    '0',
    '2',
    '38 points',
    '78 points',
    'Luckier than average',
  ])

  await page.getByRole('link', { name: 'Sticker book' }).click()
  await button(page, 'Name and animal').click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Olive')
  await page.getByRole('radio', { name: 'Panda' }).check()
  await button(page, 'Save').click()
  await records()
  await page.getByRole('link', { name: '38 points' }).click()
  await expect(page.getByRole('heading', { name: 'Olive won' })).toBeVisible()
  expect(page.url()).toContain(gameId)
  await expect(announcement(page)).toContainText('Olive scored 38')

  await open('Olive')
  await button(page, 'Delete').click()
  await page.getByRole('link', { name: 'History' }).click()
  await page.getByRole('link', { name: 'Family leaderboard' }).click()
  await expect(page.getByRole('row', { name: /Ned/ })).toHaveText(/Ned\s*2\s*0\s*0\s*2/)
  await open('Ned')
  await records()
  await expect(page.getByRole('row', { name: /Former player/ })).toHaveText(/2\s*0\s*2/)
})
