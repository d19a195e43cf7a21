import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import electronPath from 'electron'
import { trafficIn } from './packaged/netLog'
import { CASES, examplePath, expect, Mudlark, SANDBOX_FLAGS, test } from './support/app'
import { announcement, button } from './support/table'

test.use({ isStill: true })

const launchAgain = (app, ...args) =>
  promisify(execFile)(electronPath, [
    ...SANDBOX_FLAGS,
    '.',
    `--user-data-dir=${app.folder}`,
    ...args,
  ])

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

  app.expectConsoleError(/inline script.*Content Security Policy/)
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

test('a download is refused', async ({ app, page }) => {
  const seen = await app.electron.evaluateHandle(({ session }) => {
    const refusals = []
    session.defaultSession.on('will-download', (event) => refusals.push(event.defaultPrevented))
    return refusals
  })
  await page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['mud']))
    Object.assign(document.createElement('a'), { href, download: 'mud.txt' }).click()
  })
  await expect.poll(() => seen.jsonValue()).toEqual([true])
})

test('the page has no webviews, and a window that had would be refused one', async ({
  app,
  page,
}) => {
  expect(await page.evaluate(() => 'loadURL' in document.createElement('webview'))).toBe(false)
  const wasRefused = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = new BrowserWindow({ show: false, webPreferences: { webviewTag: true } })
    await webContents.loadURL('about:blank')
    return new Promise((resolve) => {
      webContents.once('will-attach-webview', (event) => resolve(event.defaultPrevented))
      webContents.executeJavaScript(`document.body.innerHTML = '<webview src="about:blank">'`)
    })
  })
  expect(wasRefused).toBe(true)
})

test('a request is cancelled, and one that got past would find that no name resolves', async ({
  app,
}) => {
  let visits = 0
  const server = createServer((_, response) => response.end(String(++visits))).unref()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://localhost:${server.address().port}/`
  expect(await (await fetch(url)).text()).toBe('1')

  const log = join(app.scratch, 'net.json')
  const failures = await app.electron.evaluate(
    async ({ net, netLog, session }, { url, log }) => {
      const failure = () => net.fetch(url).catch(({ message }) => message)
      const filtered = await failure()
      session.defaultSession.webRequest.onBeforeRequest(null)
      await netLog.startLogging(log)
      const unfiltered = await failure()
      await netLog.stopLogging()
      return [filtered, unfiltered]
    },
    { url, log },
  )
  server.close()
  expect(failures).toEqual(['net::ERR_BLOCKED_BY_CLIENT', 'net::ERR_NAME_NOT_RESOLVED'])
  expect(visits).toBe(1)
  // A mistyped rule fails in the same way, but only after looking up the mistake as a name.
  const kinds = trafficIn(log).map((entry) => entry.split(' ')[0])
  expect(new Set(kinds)).toEqual(new Set(['REQUEST_ALIVE']))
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
  expect(await loads(`data:image/svg+xml,${readFileSync(picture, 'utf8')}`)).toBe(true)
  app.expectConsoleError(/Not allowed to load local resource/)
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

test('an answer never overtakes the events that came before it', async ({ page }) => {
  const overtaken = await page.evaluate(async () => {
    let [changes, overtaken] = [0, 0]
    window.mudlark.onEvent(({ type }) => type === 'changed' && changes++)
    for (let call = 1; call <= 50; call++) {
      const answer = window.mudlark.updateSettings({ muted: call % 2 === 0 })
      // A busy page finds both waiting.
      for (const until = performance.now() + 20; performance.now() < until;);
      await answer
      if (changes < call) overtaken++
    }
    return overtaken
  })
  expect(overtaken).toBe(0)
})

test('a second launch hands its file to the first window, and leaves', async ({ app, page }) => {
  await inWindow(app, (window) => window.hide())
  await launchAgain(app, examplePath('classic.mudlark'))
  await expect(page.getByRole('dialog')).toContainText('2 games added')
  expect(await inWindow(app, (window) => window.isVisible())).toBe(true)
  expect(app.electron.windows()).toHaveLength(1)
})

test('a launch during the last backup calls the quit off, time after time', async ({ app }) => {
  for (const report of ['2 games added', 'already']) {
    await app.record(CASES[0])
    const opened = app.electron.waitForEvent('window')
    await app.electron.evaluate(({ app }, file) => {
      // A real launch could not be made to arrive at just this moment.
      app.once('will-quit', () => app.emit('second-instance', {}, [file], '.'))
      app.quit()
    }, examplePath('classic.mudlark'))
    app.page = await opened
    await expect(app.page.getByRole('dialog')).toContainText(report)
  }

  // It still saves, still holds the data folder, and can still quit.
  const gameId = await app.record(CASES[1])
  await launchAgain(app)
  await app.quit()
  await app.launch()
  expect(await app.inputsOf(gameId)).toHaveLength(CASES[1].inputs.length)
})

test('on Linux, a folder or file is handed to the desktop, and the page is answered', async ({
  unlaunched: app,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux opens things through a program on the PATH')
  const opened = join(app.scratch, 'opened')
  const opener = `#!/bin/sh\necho "$1" >> '${opened}'\n`
  writeFileSync(join(app.scratch, 'xdg-open'), opener, { mode: 0o755 })
  writeFileSync(opened, '')
  app.folder = join(app.scratch, 'Zoë’s #1 100% data')
  app.env.PATH = `${app.scratch}:${process.env.PATH}`
  await app.launch()

  const paths = () =>
    readFileSync(opened, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((url) => fileURLToPath(url))
  await app.call('showDataFolder')
  await expect.poll(paths).toEqual([app.folder])
  await app.call('showLicencesOfChromium')
  await expect.poll(paths).toEqual([app.folder, expect.stringMatching(/LICENSES.chromium.html$/)])
})

test('file dialogs open at home when Documents and the last folder have gone', async ({ app }) => {
  await app.record(CASES[0])
  const stick = join(app.scratch, 'stick')
  mkdirSync(stick)
  const starts = await app.electron.evaluateHandle(
    ({ app, dialog }, filePath) => {
      // As Windows does when Documents is redirected to a missing drive.
      const getPath = app.getPath.bind(app)
      app.getPath = (name) => {
        if (name === 'documents') throw new Error("Failed to get 'documents' path")
        return getPath(name)
      }
      const starts = []
      const answer =
        (choice) =>
        async (_, { defaultPath }) => {
          starts.push(defaultPath)
          return choice
        }
      dialog.showSaveDialog = answer({ canceled: false, filePath })
      dialog.showOpenDialog = answer({ canceled: true, filePaths: [] })
      return starts
    },
    join(stick, 'games.mudlark'),
  )

  await app.call('exportFile', {})
  await app.call('importFile')
  rmSync(stick, { recursive: true })
  await app.call('importFile')
  const [save, ...opens] = await starts.jsonValue()
  expect([dirname(save), ...opens]).toEqual([homedir(), stick, homedir()])
})

test('an error in the console fails a journey, even from before the app has drawn', async () => {
  const app = new Mudlark()
  const page = await app.launch()
  await page.addInitScript(() => {
    console.error('logged')
    console.error('provoked')
    void Promise.reject(new Error('rejected'))
    throw new Error('thrown')
  })
  await page.reload()
  app.expectConsoleError(/provoked/)
  app.expectConsoleError(/never seen/)
  await expect(app.dispose()).rejects.toMatchObject({
    matcherResult: {
      actual: {
        unexpected: ['logged', 'Uncaught Error: thrown', 'Uncaught (in promise) Error: rejected'],
        missing: [/never seen/],
      },
    },
  })
})

test('--version and --help answer and leave', async ({ unlaunched: app }) => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  expect((await launchAgain(app, '--version')).stdout).toContain(`Mudlark ${version}`)
  expect((await launchAgain(app, '--help')).stdout).toContain('--user-data-dir=DIR')
  expect(existsSync(join(app.folder, 'chromium'))).toBe(false)
})

test('the compiled code of main and of a worker is kept, even after a kill', async ({ app }) => {
  const cache = join(app.folder, 'chromium', 'node')
  const entries = () =>
    readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  await app.kill()
  const ofMain = entries().length
  expect(ofMain).toBeGreaterThan(0)

  await app.launch()
  await app.choose(examplePath('classic.mudlark'))
  await app.call('importFile')
  expect(entries().length).toBeGreaterThan(ofMain)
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
  await expect(announcement(page)).toContainText('Sue rolled a 3. Time to guess!')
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
  await expect.poll(text).toContain('Sue rolled a 3. Time to guess!')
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
