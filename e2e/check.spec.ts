import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import readExcelFile from 'read-excel-file/node'
import { example, examplePath, expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { button } from './support/table'

test.use({ isStill: true })

const program = (name) => example(`programs/${name}.txt`)
const region = (page, name) => page.getByRole('region', { name, exact: true })
const verdictOn = (page) => region(page, 'Report').getByRole('status')
const linesOn = (page) => region(page, 'The output, line by line').locator('tbody tr')
const copied = (app) => app.electron.evaluate(({ clipboard }) => clipboard.readText())

async function paste(app, text) {
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await app.page.keyboard.press('ControlOrMeta+V')
}

test('a student finds a mistake at its line, mends it, and is offered rules that fit', async ({
  app,
  page,
}) => {
  const verdict = verdictOn(page)
  await page.getByRole('link', { name: 'Lab' }).click()
  await page.getByRole('link', { name: 'Check a program' }).click()
  const field = page.getByLabel('Your program’s whole output')
  await expect(field).toBeFocused()
  await paste(app, example('mud.txt').replace('far: 10', 'far: 11'))
  await expect(verdict).toContainText(/Wrong.*1 mistake/s)
  await expect(
    page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Broken' }) }),
  ).toContainText(['Each roll scores'])
  await button(region(page, 'What went wrong'), 'Show line 12').click()
  await expect(linesOn(page).nth(11)).toBeFocused()
  await expect(linesOn(page).nth(11)).toBeInViewport()
  await expect(linesOn(page).nth(10)).toContainText(/The dice: 4 6.*roll: 4 6/s)
  await expect(region(page, 'Exact wording').locator('mark')).toHaveText(['1', '0'])
  await expectAccessible(page)

  await page.getByRole('link', { name: 'History' }).click()
  await page.getByText('No games yet').waitFor()
  await app.menu('check')
  await expect(verdict).toContainText('Wrong')
  await button(page, 'Edit').click()
  await expect(verdict).toHaveCount(0)
  await expect(field).toHaveValue(/far: 11/)
  await field.fill(example('mud.txt').replaceAll("'", '’').replace('Mudlark', 'Me'))
  await button(page, 'Check').click()
  await expect(verdict).toContainText('Right')
  await expect(region(page, 'Exact wording')).toContainText('Every line matches.')

  const untried = region(page, 'Not tested yet')
  await untried.getByText(/draw/).click()
  await button(untried, 'Copy the Python').click()
  await expect.poll(() => copied(app)).toContain('import random')

  await paste(app, program('solo-right'))
  await button(page, 'Use those rules').click()
  await expect(verdict).toContainText('Right')
  await expect(region(page, 'Game and rules').locator('summary')).toContainText(/gentle/i)

  const saved = join(app.scratch, 'from PowerShell.txt')
  writeFileSync(saved, `\ufeff${program('track-right')}`, 'utf16le')
  await app.drop(saved)
  await expect(verdict).toContainText('Unclear')
  await expect(region(page, 'To make it clear')).toContainText('Print')
  await button(page, 'Switch to Chance Race').click()
  await expect(verdict).toContainText('Right')
  await page.getByRole('radio', { name: 'Stuck in the Mud' }).check()
  expect(await verdict.textContent()).not.toContain('Right')
})

test('a list of faces gives its transcript, and any paste stays text', async ({ app, page }) => {
  const report = region(page, 'Report')
  const transcript = page.getByRole('textbox', { name: 'The right transcript' })
  await app.menu('check')
  await expect(button(page, 'Check')).toBeDisabled()
  await paste(app, '3 6 2 4 5')
  await expect(report).toContainText('not over yet')
  await button(page, 'Copy the transcript').click()
  await expect(page.getByText('Copied.')).toBeVisible()
  expect(await copied(app)).toContain('set aside: 2 5)')
  await paste(app, '22222\n55555\n22222')
  await expect(transcript).toHaveValue(/Player 2/)
  await expect(page.getByText('Copied.')).toHaveCount(0)
  await page.getByLabel('Players').selectOption('3')
  await expect(transcript).toHaveValue(/Player 3/)
  await paste(app, '3 6 2 4 5\n2 7 1')
  await expect(report).toContainText('Line 2: A die shows 1 to 6, not 7.')

  await button(page, 'Check another').click()
  await paste(app, '<b>Dice</b> <img src=x>\n'.repeat(40_000))
  await expect(page.getByText('1–400 of 40,000')).toBeVisible()
  await expect(linesOn(page).first()).toContainText('<b>Dice</b> <img src=x>')
  await paste(app, 'x'.repeat(3_000_000))
  await expect(verdictOn(page)).toContainText('1 MB')
  await paste(app, `${'\n'.repeat(500)}${program('dashes-no-reset')}`)
  await button(region(page, 'What went wrong'), 'Show line 516').click()
  await expect(linesOn(page).nth(115)).toBeFocused()
  await expect(linesOn(page).nth(115)).toContainText('Ana’s 42')
})

test('a tutor checks a folder, opens a report, and saves the grid', async ({ app, page }) => {
  const folder = join(app.scratch, 'handed in')
  mkdirSync(folder)
  for (let student = 1; student <= 130; student++) {
    const name = student % 10 ? 'dashes-right' : 'dashes-no-reset'
    writeFileSync(join(folder, `${student}.txt`), program(name))
  }
  writeFileSync(join(folder, '0.txt'), Buffer.from([0, 1, 2, 0, 0, 0, 255, 3]))
  writeFileSync(join(folder, 'game.py'), 'print(1)')
  const rows = page.getByRole('table', { name: 'Students by checks' }).locator('tbody tr')
  const filter = (name) => page.getByRole('radio', { name, exact: true })

  await app.menu('check')
  await button(page, 'Check').waitFor()
  await app.drop(folder, examplePath('classic.mudlark'))
  await expect(page.getByRole('dialog')).toContainText('2 games added')
  await button(page, 'Done').click()
  await expect(filter('All 131 files')).toBeChecked()
  await expect(rows.first()).toContainText(/0\.txt.*Unreadable.*not plain text/s)
  await expect(page.getByText('aren’t program output: game.py')).toBeVisible()

  await button(page, 'Next').click()
  const student = button(page, '120.txt')
  await student.scrollIntoViewIfNeeded()
  const place = await student.boundingBox()
  await student.click()
  await expect(region(page, 'What went wrong')).toContainText('Ana’s 42')
  await button(page, 'All files').click()
  await expect(student).toBeFocused()
  expect(await student.boundingBox()).toEqual(place)
  await filter('13 wrong').check()
  await expect(rows).toHaveCount(13)
  await expectAccessible(page)

  const saved = join(app.scratch, 'marks.xlsx')
  await app.choose(saved)
  await button(page, 'Save spreadsheet').click()
  await expect(page.getByText('Saved as marks.xlsx')).toBeVisible()
  const [grid, about] = await readExcelFile(readFileSync(saved))
  expect(grid.data).toHaveLength(132)
  expect(
    Object.fromEntries(grid.data[0].map((name, at) => [name, grid.data[11][at]])),
  ).toMatchObject({
    File: '10.txt',
    Verdict: 'Wrong',
    'Scores start at 0 and add up': 'Broken',
    Findings: expect.stringMatching(/^Line 16: /),
  })
  expect(about.data).toContainEqual(['Rules', expect.stringContaining('5 dice')])

  writeFileSync(join(folder, '10.txt'), program('dashes-right'))
  writeFileSync(join(folder, 'late.txt'), program('dashes-right'))
  await button(page, 'Read the files again').click()
  await expect(filter('12 wrong')).toBeChecked()
  await expect(filter('All 132 files')).toBeVisible()

  // The page cannot name a path itself, whatever it passes off as a list of files.
  const forged = await page.evaluate((path) => {
    const rules = { spaces: 20, finish: 'first' }
    return window.mudlark.checkDropped({ kind: 'race', rules, files: { map: () => [path] } })
  }, folder)
  expect(forged).toMatchObject({ ok: false, code: 'bad-request' })

  await app.choose(examplePath('programs/track-right.txt'))
  await button(page, 'Choose files…').click()
  await expect(rows).toContainText([/track-right.*Unclear/s])
  await button(page, 'Switch to Chance Race').click()
  await expect(rows).toContainText([/track-right.*Right/s])

  await app.show('history')
  await page.getByRole('heading', { name: 'Check a program' }).waitFor({ state: 'detached' })
  await app.drop(examplePath('mud.txt'))
  await expect(page.getByRole('dialog')).toBeVisible()
})
