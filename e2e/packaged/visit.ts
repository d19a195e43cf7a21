import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, expect, type CDPSession, type Page } from '@playwright/test'
import type { Account } from './account'
import type { Installer } from './installers'
import { trafficIn } from './netLog'

/** Linux lists a process's id once for each namespace it is in, and the sandbox adds some. */
async function expectSandbox(session: CDPSession): Promise<void> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const depth = (type: string) => {
    const id = processInfo.find((each) => each.type === type)?.id
    return /^NSpid:(.*)/m.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]?.split('\t').length
  }
  expect(depth('renderer'), 'the page is sandboxed').toBeGreaterThan(depth('browser') ?? Infinity)
}

/**
 * Starts the installed app, hands its page to `use`, quits, and checks the network log.
 * The fuses keep out Playwright's own launcher, so this attaches to a loopback debugging port.
 */
export async function visit(
  installer: Installer,
  account: Account,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const netLog = join(account.scratch, `net-${Date.now()}.json`)
  const switches = ['--remote-debugging-port=0', `--log-net-log=${netLog}`]
  const app = spawn(installer.program, switches, account.spawnOptions)
  let output = ''
  app.stderr.on('data', (text) => (output += text))
  app.stdout.resume()

  try {
    await expect.poll(() => output).toMatch(/DevTools listening on ws:\S+\s/)
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)?.[0] ?? '')
    const pages = () => browser.contexts().flatMap((context) => context.pages())
    await expect.poll(() => pages().length).toBe(1)
    const [page] = pages() as [Page]
    page.setDefaultTimeout(30_000)
    await use(page)

    const session = await browser.newBrowserCDPSession()
    if (installer.hasSandbox) await expectSandbox(session)
    // This quits as the menu does, and the app goes without answering.
    session.send('Browser.close').catch(() => undefined)
    await expect.poll(() => app.exitCode ?? app.signalCode, 'the app quits cleanly').toBe(0)
  } finally {
    app.kill('SIGKILL')
  }
  await expect(() => expect(trafficIn(netLog)).toEqual([])).toPass({ timeout: 10_000 })
}
