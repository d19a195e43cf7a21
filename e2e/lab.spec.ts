import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { button } from './support/table'

test.use({ isStill: true })

const dots = (page) => page.locator('main .dot')
const row = (page, name) => page.getByRole('row', { name }).getByRole('cell')
const said = (page, hasText) => page.getByRole('status').filter({ hasText })

async function openLesson(page, name) {
  await page.getByRole('link', { name: 'Lab', exact: true }).click()
  await page.getByRole('link', { name }).click()
}

async function rollAndSkip(page, name = 'Everyone roll') {
  await button(page, name).click()
  await button(page, 'Skip to the end').click()
}

test('half the class tries each number of dice, and the answer follows the figures', async ({
  app,
  page,
}) => {
  await app.seat(['Ana', 'Ben', 'Cy', 'Di', 'Ed'])
  await openLesson(page, 'Do more dice score more?')
  await expect(said(page, 'Take a vote')).toBeVisible()
  await page.getByRole('radio', { name: '5 dice' }).check()
  await button(page, 'Who is here? 5 of 5').click()
  await page.getByRole('checkbox', { name: 'Ben' }).uncheck()
  await button(page, 'Done').click()

  await rollAndSkip(page)
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['2 dice', '5 dice'])
  await expect(page.getByRole('main').getByRole('list')).toHaveText([/Ana.*Cy/s, /Di.*Ed/s])
  await expect(said(page, 'Sit down')).toContainText(/(Ana|Cy|Di|Ed) with \d+/)
  await button(page, 'Put them on the chart').click()
  await page.getByRole('textbox', { name: '5 dice' }).fill('40 41')
  await page.keyboard.press('Enter')
  await expect(dots(page)).toHaveCount(6)
  await expect(said(page, 'Latest: 41')).toContainText('6 turns')
  await button(page, '+1,000').click()
  await expect(said(page, 'Computer: 1,000 trials')).toContainText(/2 dice: (9|1\d)\.\d/)
  await button(page, 'Show the exact answer').click()
  await expect(said(page, 'Yes, more dice')).toContainText('16.1 (5 dice) against 11.2 (2 dice)')
  await expect(said(page, 'We guessed right!')).toBeVisible()
  await expectAccessible(page)

  await button(page, 'New experiment').click()
  await page.getByRole('checkbox', { name: '6', exact: true }).check()
  await page.getByLabel('Dice, with the same rules').selectOption('2')
  await button(page, 'Begin').click()
  await expect(page.getByText('have the same rules')).toBeVisible()
  await page.getByLabel('Dice, with the same rules').selectOption('10')
  await page.getByRole('combobox', { name: 'Dice', exact: true }).selectOption('4')
  await button(page, 'Begin').click()
  await expect(page.getByRole('radio', { name: '10 dice' })).toBeVisible()
  await button(page, 'Show the exact answer').click()
  await expect(said(page, 'No, more dice score less')).toContainText(/\(4 dice\) against/)

  await button(page, 'Show what to do next').click()
  await expect(said(page, 'twice the dice')).toHaveCount(0)
  await button(page, 'Worksheet and answers').click()
  await expect(page.getByRole('dialog')).toContainText('What will the average be? (10 dice)')
  await app.choose(`${app.scratch}/sheet.pdf`)
  await button(page, 'Save as PDF').click()
  await expect(page.getByText('Saved sheet.pdf')).toBeVisible()
})

test('pairs race to see whether going first helps, under either finish', async ({ app, page }) => {
  await app.seat(['Ana', 'Ben', 'Cy'])
  await openLesson(page, 'Is the race fair?')
  await rollAndSkip(page, 'Everyone run')
  await expect(page.getByRole('main').getByRole('list')).toHaveText([/Ana.*Ben/s, /Cy.*Fox/s])
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Goes first: (0.*2|1.*1|2.*0)$/)
  await expectAccessible(page)
  await button(page, 'Put them on the chart').click()
  await button(page, 'Goes second').click()
  await expect(dots(page)).toHaveCount(3)
  await button(page, 'Show the exact answer').click()
  await expect(said(page, 'No.')).toContainText('wins 54.3% of races, and the other wins 45.7%')

  await button(page, 'New experiment').click()
  await page.getByText('House rules:').click()
  await page.getByRole('radio', { name: 'Fair finish' }).check()
  await button(page, 'Begin').click()
  await button(page, 'Draw').click()
  await expect(row(page, /^Draw/)).toHaveText(['100%', '–', '?'])
  await button(page, 'Show the exact answer').click()
  await expect(said(page, 'Yes, it is fair')).toBeVisible()
  await page.getByRole('link', { name: 'All lessons' }).click()
  await expect(page.getByRole('listitem').filter({ hasText: 'race fair' })).toContainText(
    '1 result',
  )
})

test('a slip is corrected or removed with a tap, and a double click undoes one step', async ({
  page,
}) => {
  await openLesson(page, 'What does one turn score?')
  const scores = page.getByLabel('Add a score')
  const shown = dots(page).locator('text')
  await scores.fill('12 310 7 x')
  await scores.press('Enter')
  const slip = await page.getByText('“x” is not a number.').elementHandle()
  // A screen reader says a repeated problem only if it is a new element.
  await scores.press('Enter')
  await expect.poll(() => slip.evaluate(({ isConnected }) => isConnected)).toBe(false)
  await expect(page.getByText('“x” is not a number.')).toBeVisible()
  await scores.fill('4')
  await expect(page.getByText('is not a number')).toHaveCount(0)
  await scores.press('Enter')

  await dots(page).filter({ hasText: '310' }).click()
  await page.keyboard.type('3x\n')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('whole number')
  await page.getByRole('textbox', { name: 'Points in the turn' }).fill('31')
  await page.keyboard.press('Enter')
  await expect(shown).toHaveText(['12', '31', '7', '4'])
  await button(page, 'Correct a result').click()
  await page.getByLabel('Which result?').selectOption({ label: '12' })
  await button(page, 'Remove it').click()
  await expect(shown).toHaveText(['31', '7', '4'])

  await button(page, 'Undo the correction').dblclick({ delay: 150 })
  await expect(shown).toHaveText(['12', '31', '7', '4'])
  await button(page, 'Undo the correction').click()
  await expect(shown).toHaveText(['12', '310', '7', '4'])
  await button(page, 'Redo').click()
  await expect(shown).toHaveText(['12', '31', '7', '4'])
})

test('a tap on the chart, or its slider, says how rare a result is', async ({ app, page }) => {
  await app.resize(800, 600)
  await openLesson(page, 'What does one turn score?')
  await page.getByLabel('Add a score').fill('30 0 9')
  await page.keyboard.press('Enter')
  await expect(dots(page)).toHaveCount(3)
  const column = await page.getByRole('img', { name: 'Chart' }).getByText('11–15').boundingBox()
  const tap = () => page.mouse.click(column.x + column.width / 2, column.y - 100)
  await tap()
  await expect(said(page, '13 or more: 1 of our 3.')).toBeInViewport()
  await button(page, 'Show the exact answer').click()
  await said(page, 'Maths says').waitFor()
  await page.getByRole('slider', { name: 'How rare is my score?' }).press('ArrowRight')
  await expect(said(page, '1 or more: about 80 turns in 100 (79.53%)')).toBeVisible()

  await openLesson(page, 'How many turns to get home?')
  await button(page, 'Show the exact answer').click()
  await said(page, 'Maths says').waitFor()
  await page.getByRole('slider').fill('1')
  await expect(said(page, 'Nobody can be home within 1 turn.')).toBeVisible()
  await page.getByRole('slider').fill('6')
  await expect(said(page, /Within 6 turns: about \d+ racers in 100/)).toBeVisible()
})
