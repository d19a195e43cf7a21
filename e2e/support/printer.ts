import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from './app'

const FOLDERS = ['ServerRoot', 'StateDir', 'CacheDir', 'RequestRoot', 'TempDir']
const ALLOW_ALL = '<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>'

/** A real CUPS of the test's own, on a Unix socket. Its one printer keeps what it is sent. */
class Printer {
  #home = mkdtempSync(join(tmpdir(), 'mudlark-cups-'))
  #path = (...names) => join(this.#home, ...names)
  #daemon
  #jobs = 0

  env = { CUPS_SERVER: this.#path('socket') }

  #run = (program, ...args) =>
    execFileSync(program, args, { env: { ...process.env, ...this.env }, stdio: 'pipe' }).toString()

  async start() {
    const [settings, files] = [this.#path('cupsd.conf'), this.#path('cups-files.conf')]
    for (const name of FOLDERS) mkdirSync(this.#path(name))
    const places = [...FOLDERS, 'AccessLog', 'ErrorLog', 'PageLog', 'Printcap']
    writeFileSync(
      files,
      ['FileDevice Yes', ...places.map((name) => `${name} ${this.#path(name)}`)].join('\n'),
    )
    const lines = [`Listen ${this.env.CUPS_SERVER}`, 'Browsing No', 'PreserveJobFiles Yes']
    writeFileSync(settings, [...lines, ALLOW_ALL].join('\n'))
    this.#daemon = spawn('/usr/sbin/cupsd', ['-f', '-c', settings, '-s', files], {
      stdio: 'ignore',
    })
    await expect.poll(() => existsSync(this.env.CUPS_SERVER)).toBe(true)
    this.#run('/usr/sbin/lpadmin', '-p', 'Classroom', '-E', '-v', 'file:///dev/null')
    this.#run('/usr/sbin/lpadmin', '-d', 'Classroom')
  }

  /** Presses Print in the system's dialog, and gives the pages that reach the printer. */
  async pressPrint() {
    const job = this.#path('RequestRoot', `d${String(++this.#jobs).padStart(5, '0')}-001`)
    // The button does nothing until the dialog has heard from the printer.
    await expect(() => {
      if (existsSync(job)) return
      const dialog = ['search', '--onlyvisible', '--name', '^Print$']
      this.#run('xdotool', ...dialog, 'windowfocus', '--sync')
      this.#run('xdotool', 'key', 'alt+p')
      throw new Error('Nothing has been printed.')
    }).toPass({ intervals: [1_000], timeout: 60_000 })

    const pages = this.#run('pdftotext', '-bbox', job, '-').split('<page ').slice(1)
    return pages.map((page) => {
      const [width, height] = page.match(/[\d.]+/g).map(Number)
      const edges = Array.from(page.matchAll(/xMax="(.+?)"/g), ([, edge]) => Number(edge))
      const paper = { 595: 'A4', 612: 'Letter' }[Math.round(Math.min(width, height))]
      return { paper, isLandscape: width > height, widthUsed: Math.max(...edges) / width }
    })
  }

  async dispose() {
    if (this.#daemon.kill()) await once(this.#daemon, 'exit')
    rmSync(this.#home, { recursive: true, force: true })
  }
}

/** The usual `test`, with an app that prints to `printer`. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  printer: async ({}, use) => {
    base.skip(process.platform !== 'linux', 'Only on Linux can a test work the print dialog.')
    const printer = new Printer()
    await printer.start()
    await use(printer)
    await printer.dispose()
  },
  unlaunched: async ({ printer, unlaunched }, use) => {
    unlaunched.env = printer.env
    await use(unlaunched)
  },
})
