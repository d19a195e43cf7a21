import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { CASES, expect, test } from './support/app'
import { expectBestPractice } from './support/axe'
import { readPdf } from './support/pdf'
import { button } from './support/table'

test.use({ isStill: true })

const MUD = { kind: 'mud', rules: { dice: 5, stuckFaces: [2, 5], turns: 3, scoring: 'classic' } }
const TO_500 = { kind: 'mud', rules: { ...MUD.rules, turns: undefined, target: 500 } }
const LONG_RACE = { kind: 'race', rules: { spaces: 50, finish: 'furthest' } }
const CARD = { sheet: 'rulesCard', ...MUD }

async function save(app, request) {
  const path = join(app.scratch, 'sheet.pdf')
  await app.choose(path)
  expect(await app.call('savePdf', request)).toBe('sheet.pdf')
  return readPdf(path)
}

const windows = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)

/** Stands in for the system's printers, and for the person at its print dialog. */
const withPrinters = (app, printers, outcome?) =>
  app.electron.evaluate(
    ({ app, BrowserWindow }, [printers, outcome]) => {
      BrowserWindow.getAllWindows()[0].webContents.getPrintersAsync = async () => printers
      app.on('web-contents-created', (_, contents) => {
        contents.print = (_, done) => done(...outcome)
      })
    },
    [printers, outcome],
  )

test('a program saves each sheet as a tagged PDF, and the screen is left alone', async ({
  unlaunched: app,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes its region from the environment')
  // Letter is the shorter paper, so a page that fits it fits A4.
  app.env = { LC_ALL: 'en_US.UTF-8', LANGUAGE: 'en_US' }
  const page = await app.launch()
  await app.record(CASES[0])
  await page.getByRole('link', { name: 'Players' }).click()
  await page.getByRole('link', { name: /Olivia.*stickers/ }).waitFor()
  await button(page, 'New player').focus()
  const before = await page.locator('body').ariaSnapshot()

  for (const [sheet, variant, pages, title] of [
    ['scoreSheet', MUD, 1, 'Stuck in the Mud: score sheet'],
    ['scoreSheet', TO_500, 2, 'Stuck in the Mud: score sheet'],
    ['scoreSheet', LONG_RACE, 2, 'Chance Race: score sheet'],
    ['board', MUD, 1, 'Put stuck dice in the puddle'],
    ['board', LONG_RACE, 1, 'Chance Race'],
    ['rulesCard', LONG_RACE, 1, 'How to play Chance Race'],
    ['worksheet', MUD, 2, 'Stuck in the Mud: answers'],
    ['worksheet', LONG_RACE, 2, 'Chance Race: answers'],
    ['review', MUD, 1, 'Turning points'],
  ]) {
    expect.soft(await save(app, { sheet, ...variant }), sheet).toEqual({
      ...{ pages, paper: 'Letter', titles: expect.arrayContaining([title]) },
      ...{ isTagged: true, hasText: true, isWhole: true, isLandscape: false },
    })
  }
  expect(await page.locator('body').ariaSnapshot()).toBe(before)
  await expect(button(page, 'New player')).toBeFocused()
  expect(await windows(app)).toBe(1)

  await app.quit()
  app.env = { LC_ALL: 'C', LANGUAGE: '' }
  await app.launch()
  expect((await save(app, CARD)).paper).toBe('A4')
})

test('saving copes with bad requests, a cancel, a failed write, two at once and quitting', async ({
  app,
  page,
}) => {
  const folder = join(app.scratch, 'sheets')
  await app.choose(join(folder, 'card.pdf'))
  for (const [request, code, words] of [
    [{ ...CARD, sheet: 'poster' }, 'bad-request', 'sheet'],
    [{ ...CARD, rules: LONG_RACE.rules }, 'bad-request', 'rules'],
    [{ ...CARD, sheet: 'review' }, 'not-found', 'no game of Stuck in the Mud'],
    [{ ...CARD, sheet: 'review', id: 'gone' }, 'not-found', 'game'],
    [CARD, 'save-failed', 'card.pdf'],
  ]) {
    const message = expect.stringContaining(words)
    expect(await app.ask('savePdf', request)).toEqual({ ok: false, code, message })
  }

  mkdirSync(folder)
  await app.electron.evaluate(
    ({ dialog }, paths) => {
      dialog.showSaveDialog = async () => {
        const filePath = paths.shift()
        return { canceled: !filePath, filePath }
      }
    },
    [join(folder, 'a.pdf'), '', join(folder, 'b.pdf'), join(folder, 'c.pdf')],
  )
  const requests = [CARD, CARD, { sheet: 'board', ...LONG_RACE }]
  const names = await Promise.all(requests.map((request) => app.call('savePdf', request)))
  expect(names).toEqual(['a.pdf', null, 'b.pdf'])
  expect(readPdf(join(folder, 'a.pdf')).titles).toContain('How to play Stuck in the Mud')
  expect(readPdf(join(folder, 'b.pdf')).titles).toContain('Chance Race')

  await app.electron.evaluate(({ app }) => {
    app.once('web-contents-created', (_, contents) => contents.once('dom-ready', () => app.quit()))
  })
  const closed = app.electron.waitForEvent('close')
  await page.evaluate((request) => void [1, 2].map(() => window.mudlark.savePdf(request)), CARD)
  await closed
  expect(readdirSync(folder)).toEqual(['a.pdf', 'b.pdf'])
})

test('the window that lays a sheet out is locked down, and can only read', async ({ app }) => {
  const found = app.electron.evaluate(
    ({ app }) =>
      new Promise((resolve) => {
        const probe = `Promise.all([typeof require, mudlark.createPlayer({ name: 'Eve' }), mudlark.listPlayers()])`
        app.once('web-contents-created', (_, contents) =>
          contents.once('dom-ready', () => resolve(contents.executeJavaScript(probe))),
        )
      }),
  )
  await save(app, CARD)
  expect(await found).toMatchObject(['undefined', { code: 'forbidden' }, { value: [] }])
})

test('Print follows the screen, previews dark on white, and is calm without a printer', async ({
  app,
  page,
}) => {
  const dialog = page.getByRole('dialog', { name: 'Print' })
  const preview = dialog.getByRole('img', { name: 'Preview' })
  const choose = (name) => dialog.getByRole('radio', { name }).check()
  await app.call('updateSettings', { theme: 'dark' })
  await expect(button(page, 'Print…')).toBeHidden()

  await app.menu('print')
  await choose('Worksheet and answers')
  await expect(preview).toContainText('The chance is 20.5%')
  await expect(preview).toContainText('This is the mean, which is 16.06')
  await expect(preview.locator('h1').first()).toHaveCSS('color', 'rgb(51, 38, 26)')
  await expect(preview.locator('section').first()).toHaveCSS(
    'background-color',
    'rgb(255, 255, 255)',
  )
  await dialog.getByText('House rules').click()
  await choose('Four dice')
  await expect(preview).toContainText('This is the mean, which is 64.00')
  await expect(button(page, 'Save as PDF')).toBeInViewport()
  await expectBestPractice(page)

  for (const [printers, outcome, words] of [
    [[], [], 'No printer was found'],
    [[{}], [false, 'Print job canceled'], 'Nothing was printed'],
    [[{}], [false, 'Print job failed'], 'Print job failed'],
    [[{}], [true], 'Sent to the printer'],
  ]) {
    await withPrinters(app, printers, outcome)
    await dialog.getByRole('button', { name: 'Print', exact: true }).click()
    await expect(dialog.getByRole('status')).toContainText(words)
  }
  await page.keyboard.press('Escape')

  await page.getByRole('radio', { name: 'Chance Race' }).check()
  await app.menu('print')
  await expect(preview).toContainText('Chance Race: score sheet')
  await page.keyboard.press('Escape')

  await app.show('game', await app.record({ ...LONG_RACE, names: ['Ada', 'Bo'] }))
  await app.menu('print')
  await choose('Board')
  await expect(preview).toContainText(/50 spaces.*Start.*49.*Home.*55/)
  await page.keyboard.press('Escape')

  await app.show('review', await app.record(CASES[0]))
  await button(page, 'Print…').click()
  await expect(dialog.getByRole('radio').first()).toHaveAccessibleName('Game review')
  await expect(preview).toContainText('Turning points')
  await app.choose(join(app.scratch, 'review.pdf'))
  await button(page, 'Save as PDF').dblclick()
  await expect(dialog.getByRole('status')).toHaveText('Saved review.pdf.')
  expect(readPdf(join(app.scratch, 'review.pdf')).titles).toContain('Who was winning')
})

test('a saved chart is the same dark on white in either theme', async ({ app, page }) => {
  await app.show('lab', 'mud')
  await button(page, 'Show the exact answer').click()
  await page.getByText('Maths says').waitFor()
  const pictures = []
  for (const [theme, ink] of [
    ['light', 'rgb(51, 38, 26)'],
    ['dark', 'rgb(247, 239, 224)'],
  ]) {
    await app.call('updateSettings', { theme })
    await expect(page.locator('body')).toHaveCSS('color', ink)
    const path = join(app.scratch, `${theme}.png`)
    await app.choose(path)
    await button(page, 'Save…').click()
    await button(page, 'Save image').click()
    await page.getByText(`${theme}.png`).waitFor()
    pictures.push(await sharp(path).removeAlpha().raw().toBuffer())
  }
  const [light, dark] = pictures
  expect([...dark.subarray(0, 3)]).toEqual([255, 255, 255])
  expect(dark.some((level) => level < 60)).toBe(true)
  expect(dark.equals(light)).toBe(true)
})
