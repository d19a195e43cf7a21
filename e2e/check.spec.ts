import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import readExcelFile from 'read-excel-file/node'
import { mudGame } from '../src/main/testing/students/games'
import { example, examplePath, expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { button } from './support/table'

test.use({ isStill: true })

const program = (name) => example(`programs/${name}.txt`)
const region = (page, name) => page.getByRole('region', { name, exact: true })
const verdictOn = (page) => region(page, 'Report').getByRole('status')
const linesOn = (page) => region(page, 'The output, line by line').getByRole('listitem')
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
  await page.getByRole('link', { name: 'Code' }).click()
  const field = page.getByLabel('Your program, or what it printed')
  await expect(field).toBeFocused()
  await paste(app, example('mud.txt').replace('far: 10', 'far: 11'))
  await expect(verdict).toContainText(/Wrong.*1 mistake.*Line 12: This turn’s score should be 10/s)
  await expect(
    page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Broken' }) }),
  ).toContainText(['Each roll scores'])
  await button(region(page, 'What went wrong'), 'Show line 12').click()
  await expect(page.getByRole('group', { name: /^Line 12: +Score so far: 11/ })).toBeFocused()
  await expect(linesOn(page).nth(11)).toBeInViewport()
  await expect(button(linesOn(page).nth(10), '4 6: Roll')).toBeVisible()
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
  await expect(button(page, 'Use those rules')).toHaveAccessibleDescription(/5 dice/)
  await button(page, 'Use those rules').click()
  await expect(verdict).toContainText('Right')
  await expect(region(page, 'Game and rules').locator('summary')).toContainText(/gentle/i)

  const saved = join(app.scratch, 'from PowerShell.txt')
  writeFileSync(saved, `\ufeff${program('track-right')}`, 'utf16le')
  await app.drop(saved)
  await expect(verdict).toContainText('Unclear')
  await button(page, 'Switch to Chance Race').click()
  await expect(verdict).toContainText('Right')
  await page.getByRole('radio', { name: 'Stuck in the Mud' }).check()
  expect(await verdict.textContent()).not.toContain('Right')
})

test('a question is answered once for every line and file like it, and can be taken back', async ({
  app,
  page,
}) => {
  const output = (...names) => mudGame({ names, turn: 'Pot: {score}', end: '{winner} wins' }).text
  await app.menu('check')
  await page.locator('summary').click()
  await page.getByLabel('Turns each').selectOption('2')
  await page.locator('summary').click()
  await paste(app, output('Ana', 'Ben'))
  await expect(verdictOn(page)).toContainText(/Unclear.*What is the 31 after “Pot” meant to be\?/s)
  await expectAccessible(page)
  await button(region(page, 'One question'), 'The score for this turn').click()
  await expect(verdictOn(page)).toContainText('Right')

  await button(page, '6: Turn’s score').click()
  await button(page.getByRole('dialog'), 'The player’s total for the game').click()
  await expect(region(page, 'What went wrong')).toContainText('total += score')
  await expect(button(page, '31: Total')).toBeVisible()
  for (const verdict of ['Right', 'Unclear']) {
    await button(page, 'Take the last one back').click()
    await expect(verdictOn(page)).toContainText(verdict)
  }

  const folder = join(app.scratch, 'class')
  mkdirSync(folder)
  writeFileSync(join(folder, 'a.txt'), output('Ana', 'Ben'))
  writeFileSync(join(folder, 'b.txt'), output('Cy', 'Di'))
  await app.drop(folder)
  await page.getByText('One question about 2 files, such as a.txt').click()
  await button(page, 'The score for this turn').click()
  await expect(page.getByRole('radio', { name: '2 right' })).toBeVisible()
  await app.choose(join(app.scratch, 'answers.json'))
  await button(page, 'Save answers').click()
  await expect(page.getByText('Saved as answers.json')).toBeVisible()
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
  await expect(linesOn(page).nth(115).getByRole('group')).toBeFocused()
  await expect(linesOn(page).nth(115)).toContainText('Each turn starts from 0')
})

test('a tutor checks a folder, opens a report, and saves the grid', async ({ app, page }) => {
  const folder = join(app.scratch, 'handed in')
  mkdirSync(folder)
  for (let student = 1; student <= 130; student++) {
    const name = student % 10 ? 'dashes-right' : 'dashes-no-reset'
    writeFileSync(join(folder, `${student}.txt`), program(name))
  }
  writeFileSync(join(folder, '0.txt'), Buffer.from([0, 1, 2, 0, 0, 0, 255, 3]))
  writeFileSync(join(folder, 'README.md'), 'Tuesday')
  const rows = page.getByRole('table', { name: 'Students by checks' }).locator('tbody tr')
  const filter = (name) => page.getByRole('radio', { name, exact: true })

  await app.menu('check')
  await button(page, 'Check').waitFor()
  await app.drop(folder, examplePath('classic.mudlark'))
  await expect(page.getByRole('dialog')).toContainText('2 games added')
  await button(page, 'Done').click()
  await expect(filter('All 131 files')).toBeChecked()
  await expect(rows.first()).toContainText(/0\.txt.*Unreadable.*not plain text/s)
  await expect(page.getByText('Not checked by themselves: README.md')).toBeVisible()

  await button(page, 'Next').click()
  const student = button(page, '120.txt')
  await student.scrollIntoViewIfNeeded()
  const place = await student.boundingBox()
  await student.click()
  await expect(region(page, 'What went wrong')).toContainText('Each turn starts from 0')
  await button(page, 'All files').click()
  await expect(student).toBeFocused()
  expect(await student.boundingBox()).toEqual(place)

  // A report is of the file as it is now, and then so is its row.
  for (const [name, verdict] of [
    ['dashes-right', 'Right'],
    ['dashes-no-reset', 'Wrong'],
  ]) {
    writeFileSync(join(folder, '120.txt'), program(name))
    await student.click()
    await expect(verdictOn(page)).toContainText(verdict)
    await button(page, 'All files').click()
    await expect(rows.filter({ has: student })).toContainText(verdict)
  }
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

  await app.choose(examplePath('programs'))
  await button(page, 'Open a folder…').click()
  await expect(page.getByText('7 files look like Chance Race.')).toBeVisible()
  await button(page, 'Switch to Chance Race').click()
  await expect(rows.filter({ hasText: 'track-right' })).toContainText('Right')

  await app.show('history')
  await app.drop(examplePath('mud.txt'))
  await expect(page.getByRole('dialog')).toBeVisible()
})
