import { expect, test } from './support/app'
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
  await answers('No. Every player wins 49.5%')
  await choose('Chance Race')
  await answers(/Yes. The first player wins 54.3%/)
  await expect(page.getByText('the one who went first wins')).toBeVisible()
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
