import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import readExcelFile from 'read-excel-file/node'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { button } from './support/table'

const dots = (page) => page.locator('main .dot')
const legend = (page) => page.locator('figure li.computer')
const means = (page) => page.getByRole('row', { name: /^Mean/ }).getByRole('cell')
const saved = (app) => app.call('openExperiment', { groupId: 'first' })

/** The area that has the bars' colour in a PNG, as a share of the area of the bars on screen. */
const shareOfBarsDrawn = (page, png) =>
  page
    .getByRole('img', { name: 'Chart' })
    .locator('rect.computer')
    .evaluateAll(
      async (bars, bytes) => {
        const picture = await createImageBitmap(
          new Blob([new Uint8Array(bytes)], { type: 'image/png' }),
        )
        const brush = new OffscreenCanvas(picture.width, picture.height).getContext('2d')
        brush.drawImage(picture, 0, 0)
        brush.fillStyle = getComputedStyle(bars[0]).fill
        brush.fillRect(0, 0, 1, 1)
        const [colour, ...pixels] = new Uint32Array(
          brush.getImageData(0, 0, picture.width, picture.height).data.buffer,
        )
        const area = bars
          .map((bar) => bar.getBBox())
          .reduce((sum, { width, height }) => sum + width * height, 0)
        // A picture is saved at twice the size.
        return pixels.filter((pixel) => pixel === colour).length / (area * 2 ** 2)
      },
      [...png],
    )

test('a clicker steps from a guess and scores on paper to the exact answer, which is saved', async ({
  app,
  page,
}) => {
  await app.show('lab', 'mud')
  const scores = page.getByLabel('Add a score')
  await scores.waitFor()
  await page.keyboard.press('PageDown')
  await page.keyboard.type('15\n12, 0 1o ３１ -3\n')
  await expect(page.getByText('We guessed 15')).toBeVisible()
  await expect(dots(page)).toHaveCount(3)
  await expect(page.getByText('“1o” is not a number.')).toBeVisible()
  await expect(scores).toHaveValue('1o -3 ')

  await scores.fill('')
  await app.call('copyText', { text: '7\r\n900\r\n' })
  await page.keyboard.press('ControlOrMeta+v')
  await page.keyboard.press('PageDown')
  await expect(dots(page).locator('text')).toHaveText(['12', '0', '31', '7', '900'])
  await button(page, 'Undo what was typed last').click()
  await expect(means(page)).toHaveText(['14.3', '–', '?'])

  await scores.press('PageDown')
  await expect(
    page.getByRole('status').filter({ hasText: 'The computer scored' }).getByRole('img').nth(4),
  ).toBeVisible()
  await expect(legend(page)).toContainText('Computer: 1 trial')
  for (const [key, sign] of [
    ['PageDown', 'Computer: 11 trials'],
    ['PageUp', 'Computer: 1 trial'],
    ['PageDown', 'Computer: 11 trials'],
    ['PageDown', 'Computer: 1,011 trials'],
    ['PageDown', 'Computer: 1,001,011 trials'],
    ['PageDown', 'Maths says that a turn scores 16.1'],
  ]) {
    await page.keyboard.press(key)
    await expect(page.getByText(sign).first()).toBeVisible({ timeout: 30_000 })
  }
  await expect(means(page)).toHaveText(['14.3', /^16\.[01]$/, '16.1'])
  await expectAccessible(page)

  const save = async (what, name) => {
    await app.choose(join(app.scratch, name))
    await button(page, what).click()
    await expect(page.getByText(RegExp(`Saved (as )?${name}`))).toBeVisible()
    return readFileSync(join(app.scratch, name))
  }
  const saveChart = async (...how) => {
    await button(page, 'Save…').click()
    return save(...how)
  }
  expect(String(await saveChart('Save CSV', 'run.csv'))).toMatch(
    /\r\n0,\d+,[\d.]+,0\.20465385,1\r\n/,
  )
  const [table, about] = await readExcelFile(
    await saveChart('Save spreadsheet (.xlsx)', 'run.xlsx'),
  )
  expect(table.data[1]).toEqual([0, expect.any(Number), expect.any(Number), 0.20465385, 1])
  expect(about.data).toEqual([
    ['Game', 'Stuck in the Mud'],
    ['Rules', expect.stringContaining('5 dice')],
    ['Seed', (await saved(app)).seed],
  ])
  expect(await shareOfBarsDrawn(page, await saveChart('Save image', 'run.png'))).toBeCloseTo(1, 0)
  await button(page, 'Print…').click()
  await expect(page.getByRole('radio', { name: 'Class chart' })).toBeChecked()
  await expect(page.getByRole('dialog').locator('.dot')).toHaveCount(3)
  expect(String(await save('Save as PDF', 'run.pdf'))).toContain(
    '/Title (What does one turn score?)',
  )
  expect((await app.call('listGames')).total).toBe(0)
})

test('the clicker leaves a guess for the scores, unless it is refused', async ({ app, page }) => {
  await app.show('lab', 'mud')
  const guess = page.getByLabel('Our guess')
  await guess.fill('lots')
  await page.keyboard.press('PageDown')
  await expect(page.getByText('A guess is a whole number')).toBeVisible()
  await expect(guess).toBeFocused()
  await guess.fill('15')
  await page.keyboard.press('PageDown')
  await page.keyboard.type('12\n')
  await expect(dots(page)).toHaveCount(1)
  await expect(page.getByText('We guessed 15', { exact: true })).toBeVisible()
})

test('everyone throws once, through a double click, a look elsewhere and a kill', async ({
  app,
  page,
}) => {
  await app.seat(['Ana', 'Ben', 'Cy'])
  await app.show('lab', 'mud')
  await button(page, 'Everyone roll').dblclick()
  const pupils = page.getByRole('main').getByRole('listitem')
  await button(page, 'Skip to the end').waitFor()
  await page.keyboard.press('PageUp')
  await expect(pupils).toContainText(['Ana', 'Ben', 'Cy'])
  await expect(dots(page)).toHaveCount(0)
  await expectAccessible(page)
  await button(page, 'Skip to the end').click()
  await expect(page.getByRole('heading', { name: /the last ones? standing/ })).toBeVisible()
  const thrown = (await saved(app)).results.map(({ value }) => RegExp(`^${value}\\s+Stuck`))
  await expect(pupils.locator('.score')).toHaveText(thrown)
  await page.keyboard.press('PageDown')
  await expect(dots(page)).toHaveCount(3)

  await button(page, 'Everyone roll').click()
  await button(page, 'Skip to the end').waitFor()
  await page.getByRole('link', { name: 'History' }).click()
  await page.getByRole('heading', { name: 'History' }).waitFor({ state: 'attached' })
  await page.getByRole('link', { name: 'Lab' }).click()
  await page.getByRole('link', { name: 'What does one turn score?' }).click()
  await expect(dots(page)).toHaveCount(6)

  await button(page, '+10').click()
  await expect(legend(page)).toContainText('Computer: 10 trials')
  const computersMean = await means(page).nth(1).innerText()
  await button(page, 'Everyone roll').click()
  await button(page, 'Skip to the end').waitFor()
  await app.kill()
  const again = await app.launch()
  await app.show('lab', 'mud')
  await expect(dots(again)).toHaveCount(9)
  await expect(means(again).nth(1)).toHaveText(computersMean)
})

test('a race is a new experiment, whose million can be stopped, and the last is kept', async ({
  app,
  page,
}) => {
  await app.show('lab', 'mud')
  await page.getByLabel('Add a score').fill('12 31')
  await button(page, 'Add to the chart').click()
  await button(page, 'New experiment').click()
  await page.getByRole('radio', { name: 'Chance Race' }).check()
  await page.getByText('House rules:').click()
  await page.getByRole('combobox', { name: 'Spaces' }).selectOption('50')
  await button(page, 'Begin').click()
  await page.getByLabel('Add a number of turns').fill('8 9')
  await page.keyboard.press('Enter')
  await expect(page.getByText('“8” cannot happen with these rules.')).toBeVisible()

  await button(page, 'Everyone run').click()
  await expect(page.getByRole('main').getByRole('listitem').first()).toContainText('Pig')
  await button(page, 'Skip to the end').click()
  await expect(page.getByRole('heading', { name: 'home first' })).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Put them on the chart').click()
  await expect(dots(page)).toHaveCount(11)

  await button(page, '+1 million').click()
  await button(page, 'Stop').click()
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  const { trials } = await saved(app)
  expect(trials).toBeLessThan(1_000_000)
  await expect(legend(page)).toContainText(`Computer: ${trials.toLocaleString('en')} trials`)

  await button(page, 'Options and earlier experiments').click()
  await page.getByRole('radio', { name: '10', exact: true }).check()
  await expect(page.getByRole('img', { name: 'Chart' })).toContainText('11–20')
  await page.getByRole('button', { name: /^(?!Delete).*one turn score\? · 2 results/ }).click()
  await expect(means(page)).toHaveText(['21.5', '–', '?'])
})
