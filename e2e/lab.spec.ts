import { example, expect, test } from './support/app'
import { button } from './support/table'

test.beforeEach(({ page }) => page.getByRole('link', { name: 'Lab' }).click())

test('the ready-made questions ask first, and then have their exact answers', async ({ page }) => {
  const choose = (name) => page.getByRole('radio', { name }).check()
  const answers = async (answer) => {
    await expect(page.getByText('What do you think?')).toBeVisible()
    await expect(page.getByRole('img', { name: 'Chart' })).toHaveCount(0)
    await page.keyboard.press('PageDown')
    await expect(page.getByText(answer)).toBeVisible()
  }
  const rarityOf = async (result, answer) => {
    await page.getByLabel('My result').fill(result)
    await answers(answer)
  }

  await choose('Do more dice')
  await button(page, 'No').click()
  await expect(page.getByText('We said: No')).toBeVisible()
  await expect(page.getByText('Yes, but less and less. One die scores 7.0')).toBeVisible()
  await page.keyboard.press('PageUp')
  await answers('A second die adds 4.20 points')
  await choose('How rare')
  await rarityOf('1', '1 or more: about 80 turns in 100 (79.53%)')
  await choose('Does going first')
  await answers('No. Every seat wins 49.5%')
  await choose('Chance Race')
  await answers(/Yes. The first seat wins 54.3%/)
  await expect(page.getByText('the earlier seat wins')).toBeVisible()
  await choose('How rare')
  await rarityOf('1', 'Nobody can be home within 1 turn.')
  await rarityOf('6', /Within 6 turns: about \d+ racers in 100/)
  await choose('Do more dice')
  await answers('This question is for Stuck in the Mud')
  await expect(page.getByText('A second die adds 4.20 points')).toBeVisible()
})

test('an answer’s chart fits a projector while the rules are open', async ({ app, page }) => {
  await app.resize(1280, 800)
  await page.getByRole('radio', { name: 'Do more dice' }).check()
  await page.getByText('House rules:').click()
  for (const name of ['Do more dice', 'Does going first', 'How rare']) {
    await page.getByRole('radio', { name }).check()
    await button(page, 'Just show the answer').click()
    await expect(page.getByRole('img', { name: 'Chart' })).toBeInViewport({ ratio: 1 })
  }
  await page.getByText('House rules:').click()
  await app.resize(800, 600)
  await expect(page.getByRole('img', { name: 'Chart' })).toBeInViewport({ ratio: 1 })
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
