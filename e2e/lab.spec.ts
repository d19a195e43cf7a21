import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { example, expect, test } from './support/app'
import { button } from './support/table'

/** The area that has the bars' colour in a PNG, as a share of the area of the bars on screen. */
const shareOfBarsDrawn = (page, png) =>
  page
    .getByRole('img', { name: 'Chart' })
    .locator('rect')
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

test.beforeEach(({ page }) => page.getByRole('link', { name: 'Lab' }).click())

test('a seeded run repeats, meets the exact answer, saves, and stays out of History', async ({
  app,
  page,
}) => {
  const mean = page.getByRole('row', { name: /^Mean/ }).getByRole('cell')
  const run = async (seed) => {
    await page.getByLabel('Seed').fill(seed)
    await button(page, '10,000').click()
    await expect(page.getByText(`10,000 trials, with seed ${seed}.`)).toBeVisible()
    return mean.first().innerText()
  }
  const first = await run('7')
  expect(await run('8')).not.toBe(first)
  expect(await run('7')).toBe(first)
  await expect(mean.last()).toHaveText('?')
  await page.getByLabel('Show the exact answer').check()
  await expect(mean.last()).toHaveText('16.06')
  expect(Math.abs(Number(first) - 16.06)).toBeLessThan(0.6)

  const save = async (what, name) => {
    await app.choose(join(app.scratch, name))
    await button(page, what).click()
    await expect(page.getByText(`Saved as ${name}.`)).toBeVisible()
    return readFileSync(join(app.scratch, name))
  }
  expect(String(await save('Save CSV', 'run.csv'))).toMatch(
    /Exact share\r\n0,\d+,[\d.]+,0\.20465385\r\n/,
  )
  const picture = await save('Save image', 'run.png')
  const drawn = await shareOfBarsDrawn(page, picture)
  // The bars are thin, so the exact answer's line and soft edges take about a quarter of them.
  expect(drawn).toBeGreaterThan(0.6)
  expect(drawn).toBeLessThan(1.1)
  expect((await app.call('listGames')).total).toBe(0)
})

test('a small run has its true median, and a bar for every trial', async ({ page }) => {
  await page.getByLabel('Seed').fill('4')
  await button(page, '10').click()
  await expect(page.getByText('10 trials, with seed 4.')).toBeVisible()
  await button(page, 'Turn score: show as a table').click()
  const scores = await page
    .getByRole('dialog')
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.flatMap(({ cells }, score) => Array(Number(cells[1].innerText)).fill(score)),
    )
  await page.keyboard.press('Escape')
  await expect(
    page.getByRole('img', { name: 'Chart' }).locator('rect:not([height="0"])'),
  ).toHaveCount(new Set(scores).size)
  const median = page.getByRole('row', { name: /^Median/ }).getByRole('cell')
  await expect(median.first()).toHaveText(String((scores[4] + scores[5]) / 2))
})

test('a long run can be stopped', async ({ page }) => {
  await page.getByText('House rules:').click()
  await page.getByRole('combobox', { name: 'Turns each' }).selectOption('10')
  await page.getByRole('combobox', { name: 'Players' }).selectOption('6')
  await button(page, '1,000,000').click()
  await expect(page.getByText('The bars are')).toBeVisible()
  await button(page, 'Stop').click()
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  await expect(page.getByText('The bars are')).not.toContainText('1,000,000')
})

test('the ready-made questions have their exact answers', async ({ page }) => {
  await page.getByRole('radio', { name: 'Do more dice' }).check()
  await expect(page.getByText('A second die adds 4.20 points')).toBeVisible()
  await page.getByRole('radio', { name: 'How rare' }).check()
  await page.getByLabel('My result').fill('1')
  await expect(page.getByText('1 or more: about 80 turns in 100 (79.53%)')).toBeVisible()
  await page.getByRole('radio', { name: 'Does going first' }).check()
  await expect(page.getByText('No. Every seat wins 49.5%')).toBeVisible()
  await page.getByRole('radio', { name: 'Chance Race' }).check()
  await expect(page.getByText('Yes. The first seat wins 54.3%')).toBeVisible()
  await expect(page.getByText('the earlier seat wins')).toBeVisible()
  await page.getByRole('radio', { name: 'How rare' }).check()
  await page.getByLabel('My result').fill('1')
  await expect(page.getByText('Nobody can be home within 1 turn.')).toBeVisible()
  await page.getByLabel('My result').fill('6')
  await expect(page.getByText(/Within 6 turns: about \d+ racers in 100/)).toBeVisible()
  await page.getByRole('radio', { name: 'Do more dice' }).check()
  await expect(page.getByText('This question is for Stuck in the Mud')).toBeVisible()
  await expect(page.getByText('A second die adds 4.20 points')).toBeVisible()
})

test('Check my program accepts right output, and points at a wrong line', async ({ page }) => {
  await page.getByRole('radio', { name: 'Check my program' }).check()
  const check = async (text, verdict) => {
    await page.getByLabel('Your program’s whole output').fill(text)
    await button(page, 'Check').click()
    await expect(page.getByRole('status')).toContainText(verdict)
  }
  await check(
    example('mud.txt').replaceAll("'", '’').replace('Mudlark', 'Me'),
    'Every line matches',
  )
  await check(
    example('mud.txt').replace('far: 10', 'far: 11'),
    /Line 12 is the first.*far: 11.*far: 10/s,
  )
  await button(page, 'Show the line').click()
  const pasted = page.getByLabel('Your program’s whole output')
  expect(await pasted.evaluate(({ scrollTop }) => scrollTop)).toBeLessThan(200)
  await page.getByRole('link', { name: 'History' }).click()
  await page.getByRole('link', { name: 'Lab' }).click()
  await expect(pasted).toHaveValue(/far: 11/)
  await check('3 6 2 4 5', 'not over yet')
  await button(page, 'Copy the transcript').click()
  await expect(page.getByText('Copied.')).toBeVisible()
  await check('1 1 1 1 1', 'not over yet')
  expect(await page.getByText('Copied.').count()).toBe(0)
  await check('3 6 2 4 5\n2 7 1', 'Line 2: A die shows 1 to 6, not 7.')
  await check('3 6 2 4 5', 'not over yet')
  await expect(page.getByRole('textbox', { name: 'The right transcript' })).toHaveValue(
    /set aside: 2 5\)/,
  )
})
