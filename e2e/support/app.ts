import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron, test as base, expect } from '@playwright/test'
import { ownDisplay } from './display'

export { expect }

/**
 * For an Electron started by hand. Playwright does the same on Linux, where neither root nor a user
 * of Ubuntu 24.04 has a sandbox. The installed package's test checks the sandbox.
 */
export const SANDBOX_FLAGS = process.platform === 'linux' ? ['--no-sandbox'] : []
export const examplePath = (name) => resolve('fixtures/examples', name)
export const example = (name) => readFileSync(examplePath(name), 'utf8')
export const CASES = JSON.parse(example('cases.json'))

const RECORDER = resolve('e2e/support/recordErrors.cjs')

/** The built app in real Electron, on a data folder of its own. */
export class Mudlark {
  /** By its real path, since Windows gives a short name for it and macOS a link. */
  scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'mudlark-')))
  folder = join(this.scratch, 'data')
  /** Added to the environment of each launch. */
  env = {}
  /** Whether each launch asks for reduced motion. */
  isStill = false
  electron
  page
  #errorFile = join(this.scratch, 'console-errors')
  #expectedErrors = []

  constructor() {
    writeFileSync(this.#errorFile, '')
  }

  async launch(...args) {
    await this.start(...args)
    await this.page.locator('header nav').waitFor()
    return this.page
  }

  /** Does not wait for the first screen. */
  async start(...args) {
    // Journeys read English on any computer, unless they set its language themselves.
    const language = 'LANGUAGE' in this.env ? [] : ['--lang=en']
    this.electron = await _electron.launch({
      args: ['-r', RECORDER, '.', `--user-data-dir=${this.folder}`, ...language, ...args],
      env: { ...process.env, ...this.env, CONSOLE_ERRORS: this.#errorFile },
      colorScheme: null,
    })
    this.page = await this.electron.firstWindow()
    this.page.setDefaultTimeout(20_000)
    if (this.isStill) await this.page.emulateMedia({ reducedMotion: 'reduce' })
    return this.page
  }

  /** Any error in a page's console fails the test, unless it is named here. Then it must appear. */
  expectConsoleError(pattern) {
    this.#expectedErrors.push(pattern)
  }

  /** Calls the bridge as the page does, and gives its whole answer. */
  ask(method, request?) {
    return this.page.evaluate(
      async ([method, request]) => {
        const answer = await window.mudlark[method](request)
        // A change to players or settings makes the page ask for them again, and may move what a
        // journey is about to press. Main answers in order, so this waits until the page has them.
        await window.mudlark.getSettings()
        return answer
      },
      [method, request],
    )
  }

  async call(method, request?) {
    const result = await this.ask(method, request)
    if (!result.ok) throw new Error(`${method}: ${result.message}`)
    return result.value
  }

  async seat(names) {
    const ids = []
    const known = await this.call('listPlayers')
    for (const name of names) {
      const player = known.find((player) => player.name === name)
      ids.push((player ?? (await this.call('createPlayer', { name }))).id)
    }
    return ids
  }

  /** Saves a game through the bridge, and gives its id. */
  async record({ kind, rules, names, inputs = [], dice = 'real' }) {
    const { game } = await this.call('startGame', {
      kind,
      rules,
      dice,
      seats: await this.seat(names),
    })
    // One trip to the page for all of the moves, since a trip costs more than a move.
    await this.page.evaluate(
      async ([gameId, inputs]) => {
        for (const [at, input] of inputs.entries()) {
          const move = { type: input.guess ? 'guess' : 'enter', ...input }
          const result = await window.mudlark.play({ gameId, at, move })
          if (!result.ok) throw new Error(`play: ${result.message}`)
        }
      },
      [game.id, inputs],
    )
    return game.id
  }

  /** The last screen stays until the next has loaded, so this waits for it to go. */
  async show(screen, id = '') {
    const leaving = await this.page.evaluateHandle((hash) => {
      const leaving = location.hash === hash ? null : document.querySelector('main > *')
      location.hash = hash
      return leaving
    }, `#/${screen}/${id}`)
    await this.page.waitForFunction((leaving) => !leaving?.isConnected, leaving)
    await leaving.dispose()
  }

  async inputsOf(gameId) {
    return (await this.call('openGame', { gameId })).game.inputs
  }

  /** Stands in for the person at the system's file dialogs, which no test can reach. */
  async choose(path) {
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    }, path)
  }

  /** Drops real files or folders on the window. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files, dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }

  async menu(id) {
    await this.electron.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(),
      id,
    )
  }

  /** Emulates the page's size, because on Windows and macOS a window cannot outgrow its screen. */
  async resize(width, height, zoom = 1) {
    await this.electron.evaluate(
      ({ BrowserWindow }, zoom) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(zoom),
      zoom,
    )
    await this.page.setViewportSize({ width, height })
    await expect
      .poll(() => this.page.evaluate(() => [innerWidth, innerHeight]))
      .toEqual([width, height].map((length) => expect.closeTo(length / zoom, -1)))
  }

  async kill() {
    const closed = this.electron.waitForEvent('close')
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL')
    await closed
  }

  async quit() {
    await this.electron.close()
  }

  async dispose() {
    await this.electron?.close().catch(() => undefined)
    const lines = new Set(readFileSync(this.#errorFile, 'utf8').split('\n').filter(Boolean))
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 5 })

    const errors = [...lines].map((line) => JSON.parse(line))
    const patterns = this.#expectedErrors
    const unexpected = errors.filter((error) => !patterns.some((pattern) => pattern.test(error)))
    const missing = patterns.filter((pattern) => !errors.some((error) => pattern.test(error)))
    expect({ unexpected, missing }, 'console errors').toEqual({ unexpected: [], missing: [] })
  }
}

export const test = base.extend({
  display: [ownDisplay, { scope: 'worker', auto: true }],
  isStill: [false, { option: true }],
  /** For a journey that has something to arrange before the first launch. */
  unlaunched: async ({ isStill }, use) => {
    const app = new Mudlark()
    app.isStill = isStill
    await use(app)
    await app.dispose()
  },
  app: async ({ unlaunched }, use) => {
    await unlaunched.launch()
    await use(unlaunched)
  },
  page: ({ app }, use) => use(app.page),
})
