import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import readExcelFile from 'read-excel-file/node'
import { LANGUAGE_TAGS } from '../src/shared/messages/languages'
import { CASES, examplePath, expect, test } from './support/app'
import { readPdf } from './support/pdf'

test.use({ isStill: true })

const wordsIn = (language) =>
  JSON.parse(readFileSync(`src/shared/messages/translations/${language}.json`, 'utf8'))

const menuTitles = (app) =>
  app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label))

test('a change of language shows at once, everywhere, and lasts', async ({ app, page }) => {
  const german = wordsIn('de')
  await app.show('settings')
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(german['settings.title'])
  await expect(page.getByRole('combobox', { name: german['settings.language'] })).toBeFocused()
  await expect(page.getByRole('option', { name: 'العربية' })).toHaveAttribute('lang', 'ar')
  expect(await menuTitles(app)).toContain(german['menu.file'])

  await app.choose(examplePath('programs/dashes-no-six.txt'))
  const { kind, rules } = CASES[0]
  const { files } = await app.call('checkFiles', { kind, rules, as: 'files' })
  expect(files[0].checks.at(-1).name).toBe(german['check.rule.fairDice'])
  expect(await app.ask('checkAgain', { kind, rules, batchId: 'gone' })).toMatchObject({
    message: german['checkFiles.forgotten'],
  })

  const path = join(app.scratch, 'table.xlsx')
  await app.choose(path)
  await app.call('saveTable', { fileName: 'table', format: 'xlsx', rows: [[1]], about: [[2]] })
  const tabs = (await readExcelFile(path)).map(({ sheet }) => sheet)
  expect(tabs).toEqual([german['file.tab.table'], german['file.tab.about']])

  await app.quit()
  await app.launch()
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'de')
})

test('what programs read is the same in any language and region', async ({ app }) => {
  const { kind, rules } = CASES[0]
  const gameId = await app.record(CASES[0])
  async function outputs() {
    const text = await app.call('transcript', { gameId })
    const all = [text, (await app.call('checkOutput', { kind, rules, text })).exercise]
    for (const format of ['mudlark', 'csvGames', 'csvThrows']) {
      const path = join(app.scratch, format)
      await app.choose(path)
      await app.call('exportFile', { format })
      all.push(readFileSync(path, 'utf8'))
    }
    return all
  }
  const inEnglish = await outputs()
  await app.quit()
  app.env = { LANGUAGE: 'ar_EG', LANG: 'ar_EG.UTF-8', LC_ALL: '' }
  // Only Linux takes its language from the environment.
  await app.launch('--lang=ar-EG')
  await app.call('updateSettings', { language: 'ar' })
  expect(await outputs()).toEqual(inEnglish)
})

test('stepping quickly through the languages keeps the focus on them', async ({ app, page }) => {
  test.skip(process.platform === 'darwin', 'On macOS an arrow key opens the list instead.')
  await app.show('settings')
  await page.getByRole('combobox', { name: 'Language' }).focus()
  await Promise.all(LANGUAGE_TAGS.map(() => page.keyboard.press('ArrowDown')))
  const last = LANGUAGE_TAGS.at(-1)
  await expect(page.locator('html')).toHaveAttribute('lang', last)
  await expect(
    page.getByRole('combobox', { name: wordsIn(last)['settings.language'] }),
  ).toBeFocused()
})

test('a game goes on through every language', async ({ app, page }) => {
  await app.call('updateSettings', { pace: 'instant' })
  const gameId = await app.record({ ...CASES[0], inputs: [] })
  await app.show('game', gameId)
  const languages = ['es', 'fr', 'de', 'pt-BR', 'uk', 'zh-CN', 'ar']
  for (const [thrown, language] of languages.entries()) {
    await app.call('updateSettings', { language })
    await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr')
    await page.getByRole('textbox', { name: wordsIn(language)['table.facesThrown'] }).fill('11111')
    await page.keyboard.press('Enter')
    await expect.poll(() => app.inputsOf(gameId)).toHaveLength(thrown + 1)
  }
  expect(await app.ask('updateSettings', { language: 'tlh' })).toMatchObject({ ok: false })
})

for (const [system, language, day, paper] of [
  ['en_GB', 'en', /\d+ [A-Z]\w+ 20\d\d, \d\d?:\d\d(?! [AP]M)/, 'A4'],
  ['es_MX', 'es', /\d+ de [a-z]+ de 20\d\d/, 'Letter'],
  ['ar_EG', 'ar', /[٠-٩]+ \p{L}+ ٢٠[٠-٩]{2}/u, 'A4'],
]) {
  test(`a computer set to ${system} gets its language, dates and paper`, async ({
    unlaunched: app,
  }) => {
    test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.')
    app.env = { LANGUAGE: system, LANG: `${system}.UTF-8`, LC_ALL: '' }
    const page = await app.launch()
    await expect(page.locator('html')).toHaveAttribute('lang', language)
    await app.show('review', await app.record(CASES[0]))
    await expect(page.getByRole('main')).toContainText(day)

    const path = join(app.scratch, 'rules.pdf')
    await app.choose(path)
    await app.call('savePdf', { sheet: 'rulesCard', kind: 'mud', rules: CASES[0].rules })
    expect(readPdf(path)).toMatchObject({ paper, pages: 1, hasText: true })
  })
}
