import { execFile } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import electronPath from 'electron'
import { CASES, examplePath, expect, ROOT_FLAGS, test } from './support/app'
import { announcement, button } from './support/table'

const launchAgain = (app, ...args) =>
  promisify(execFile)(electronPath, [...ROOT_FLAGS, '.', `--user-data-dir=${app.folder}`, ...args])

const inWindow = (app, work) =>
  app.electron
    .evaluateHandle(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0])
    .then((window) => window.evaluate(work))

test('the page has no Node, and cannot leave, open a window or get a permission', async ({
  app,
  page,
}) => {
  expect(await page.evaluate(() => [typeof require, typeof process, typeof Buffer])).toEqual(
    Array(3).fill('undefined'),
  )
  expect(await inWindow(app, (window) => window.webContents.getLastWebPreferences())).toMatchObject(
    {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    },
  )
  expect(await page.evaluate(() => window.open('mudlark://app/'))).toBeNull()
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  expect(await page.evaluate(() => navigator.clipboard.readText().catch(({ name }) => name))).toBe(
    'NotAllowedError',
  )

  const ranInline = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    )
    return 'ran' in window
  })
  expect(ranInline).toBe(false)

  const attempt = inWindow(
    app,
    (window) =>
      new Promise((resolve) => {
        window.webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented))
        window.webContents.executeJavaScript('location.href = "http://127.0.0.1:9/"')
      }),
  )
  expect(await attempt).toBe(true)
  expect(await inWindow(app, (window) => window.webContents.getURL())).toBe('mudlark://app/')
})

test('nothing outside the page can be read', async ({ app, page }) => {
  const picture = join(app.scratch, 'outside.svg')
  writeFileSync(picture, '<svg xmlns="http://www.w3.org/2000/svg"/>')
  const loads = (src) =>
    page.evaluate(
      (src) =>
        Object.assign(new Image(), { src })
          .decode()
          .then(
            () => true,
            () => false,
          ),
      src,
    )
  expect(await loads(await page.locator('img').first().getAttribute('src'))).toBe(true)
  expect(await loads(pathToFileURL(picture).href)).toBe(false)

  const statusOf = (url) =>
    app.electron.evaluate(
      ({ net }, url) =>
        net.fetch(url).then(
          ({ status }) => status,
          () => 'blocked',
        ),
      url,
    )
  expect(await statusOf('mudlark://app/')).toBe(200)
  for (const path of [
    'assets/..%2F..%2Fmain%2Findex.cjs',
    'assets/..%5Cindex.html',
    `assets/${encodeURIComponent(picture)}`,
  ]) {
    expect(await statusOf(`mudlark://app/${path}`)).toBe(404)
  }
  expect(await app.ask('importDropped', { path: examplePath('classic.mudlark') })).toMatchObject({
    ok: false,
  })
})

test('a request from another frame is refused, even with the same page and preload', async ({
  app,
}) => {
  const answer = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    await other.loadURL('mudlark://app/')
    return other.webContents.executeJavaScript('window.mudlark.createPlayer({ name: "Ned" })')
  }, resolve('out/preload/index.cjs'))
  expect(answer).toMatchObject({ ok: false, code: 'forbidden' })
  expect(await app.call('listPlayers')).toEqual([])
})

test('a second launch hands its file to the first window, and leaves', async ({ app, page }) => {
  await inWindow(app, (window) => window.hide())
  await launchAgain(app, examplePath('classic.mudlark'))
  await expect(page.getByRole('dialog')).toContainText('2 games added')
  expect(await inWindow(app, (window) => window.isVisible())).toBe(true)
  expect(app.electron.windows()).toHaveLength(1)
})

test('--version and --help answer and leave', async ({ app }) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect((await launchAgain(app, '--version')).stdout).toContain(`Mudlark ${version}`)
  expect((await launchAgain(app, '--help')).stdout).toContain('--user-data-dir=DIR')
})

test('the window keeps its place, unless that place has gone', async ({ app }) => {
  const bounds = () => inWindow(app, (window) => window.getBounds())
  await inWindow(app, (window) => window.setBounds({ x: 40, y: 60, width: 900, height: 620 }))
  const moved = await bounds()
  await app.quit()
  await app.launch()
  expect(await bounds()).toEqual(moved)

  await app.quit()
  writeFileSync(
    join(app.folder, 'window.json'),
    JSON.stringify({ bounds: { ...moved, x: 50_000 }, maximized: false }),
  )
  await app.launch()
  const area = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea)
  expect((await bounds()).x + moved.width).toBeLessThanOrEqual(area.x + area.width)
})

test('a crashed page reloads into the saved game, and the crash is logged', async ({
  app,
  page,
}) => {
  await app.show('game', await app.record({ ...CASES[1], inputs: CASES[1].inputs.slice(0, 4) }))
  await expect(announcement(page)).toContainText('Chance! Sue rolled a 3')
  await inWindow(
    app,
    (window) =>
      new Promise((resolve) => {
        window.webContents.once('did-finish-load', () => resolve(null))
        process.kill(window.webContents.getOSProcessId(), 'SIGKILL')
      }),
  )
  // Playwright's hold on the page went with its process.
  const text = () =>
    inWindow(app, (window) => window.webContents.executeJavaScript('document.body.innerText'))
  await expect.poll(text).toContain('Chance! Sue rolled a 3')
  const log = join(app.folder, 'logs', 'mudlark.log')
  await expect
    .poll(() => existsSync(log) && readFileSync(log, 'utf8'))
    .toContain("page's process ended")
})

test('the menu starts a rematch, and About has the licences', async ({ app, page }) => {
  await app.record(CASES[0])
  await app.menu('rematch')
  await expect(announcement(page)).toContainText('Ned goes first')
  await app.menu('about')
  await button(page, 'Third-party licences').click()
  await expect(page.getByRole('textbox', { name: 'Third-party licences' })).toHaveValue(
    /electron-store.*svelte/s,
  )
})
