import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Page } from '@playwright/test'
import metadata from '../../package.json' with { type: 'json' }
import { createAccount, type Account } from './account'
import { installers, type Installer } from './installers'
import { visit } from './visit'

async function playToTheEnd(page: Page): Promise<void> {
  await page.getByRole('checkbox', { name: 'Pig' }).check()
  await page.getByRole('checkbox', { name: 'Duck' }).check()
  await page.evaluate("window.mudlark.updateSettings({ pace: 'instant' })")
  await page.getByRole('button', { name: 'Play Stuck in the Mud' }).click()

  const roll = page.getByRole('button', { name: /^Roll for/, disabled: false })
  const rematch = page.getByRole('button', { name: 'Play again' })
  await expect(async () => {
    // The last throw can take the button away in the middle of a click, which is then retried.
    if (await roll.isVisible()) await roll.click({ timeout: 5_000 })
    expect(await rematch.isVisible()).toBe(true)
  }).toPass({ intervals: [50], timeout: 120_000 })
}

async function findInHistory(page: Page): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name: 'History' }).click()
  const games = page.getByRole('main').locator('.games a[href^="#/review/"]')
  await expect(games).toHaveCount(1)
  await expect(games).toContainText('Pig')
  await expect(games).toContainText('Duck')
}

function checkWithoutDisplay({ command }: Installer, { scratch, spawnOptions }: Account): void {
  copyFileSync('fixtures/examples/programs/dashes-no-reset.txt', join(scratch, 'Zoë M.txt'))
  copyFileSync('fixtures/examples/python/mud-crash.py', join(scratch, 'mud.py'))
  const env = { ...spawnOptions.env, DISPLAY: undefined }
  const options = { ...spawnOptions, env, encoding: 'utf8', timeout: 60_000, shell: true } as const
  const { status, stdout } = spawnSync(`${command} check --json "Zoë M.txt" mud.py`, options)
  expect(JSON.parse(stdout)).toMatchObject([
    { file: 'Zoë M.txt', verdict: 'wrong', faults: [{ line: 16 }] },
    { file: 'mud.py', verdict: 'wrong', faults: [{ line: 87 }] },
  ])
  expect(status).toBe(1)
}

function checkLinuxDesktop(): void {
  const { desktopName } = metadata
  const metainfo = `/usr/share/metainfo/${desktopName.replace(/desktop$/, 'metainfo.xml')}`
  const inView = { stdio: 'inherit' } as const
  execFileSync('desktop-file-validate', [`/usr/share/applications/${desktopName}`], inView)
  execFileSync('appstreamcli', ['validate', '--no-net', metainfo], inView)

  const lines = (file: string) => readFileSync(file, 'utf8').split('\n')
  expect(lines('/usr/share/mime/globs')).toContain('application/x-mudlark:*.mudlark')
  expect(lines('/usr/share/applications/mimeinfo.cache')).toContain(
    `application/x-mudlark=${desktopName};`,
  )
  const locales = 'ar de en-GB en-US es-419 es fr pt-BR uk zh-CN'.split(' ')
  expect(readdirSync('/usr/lib/mudlark/locales')).toEqual(locales.map((tag) => `${tag}.pak`))
  const entry = readFileSync(`/usr/share/applications/${desktopName}`, 'utf8')
  expect(entry).toMatch(/^GenericName\[de\]=Würfelspiele$/m)
}

async function installPlayAndRemove(installer: Installer): Promise<void> {
  const account = createAccount()
  const inData = (...path: string[]) => join(account.dataFolder, ...path)
  for (const path of [installer.program, account.dataFolder]) {
    expect(existsSync(path), `${path} must not exist, as this test would remove it`).toBe(false)
  }

  await test.step('install', installer.install)
  let games: Buffer
  try {
    await test.step('the package holds the app and its licences', () => {
      const apps = readdirSync(installer.resources).filter((name) => name.includes('app'))
      expect(apps).toEqual(['app.asar'])
      expect(existsSync(installer.chromiumLicences)).toBe(true)
      if (installer.name === '.deb') checkLinuxDesktop()
    })

    await test.step('--version and --help answer, and the program cannot be used as Node', () => {
      const { spawnOptions } = account
      const env = { ...spawnOptions.env, ELECTRON_RUN_AS_NODE: '1' }
      const options = { ...spawnOptions, env, encoding: 'utf8', timeout: 60_000 } as const
      const ask = (flag: string) => execFileSync(installer.program, [flag], options).trim()
      expect(ask('--version')).toBe(`Mudlark ${metadata.version}`)
      expect(ask('--help')).toMatch(/^Usage: mudlark/)
    })

    await test.step('check needs no display, and makes no data folder', () => {
      checkWithoutDisplay(installer, account)
      expect(existsSync(account.dataFolder)).toBe(false)
    })

    await test.step('play a game and quit', () => visit(installer, account, playToTheEnd))
    // A backup gets its name only after a worker thread, loaded from the archive, has checked it.
    expect(readdirSync(inData('backups'))).toContainEqual(expect.stringMatching(/^\d{4}-/))

    await test.step('restart and find it in History', () =>
      visit(installer, account, findInHistory))
    const log = inData('logs', 'mudlark.log')
    expect(existsSync(log) ? readFileSync(log, 'utf8') : '', 'the error log').toBe('')
    games = readFileSync(inData('games.sqlite'))
  } finally {
    await test.step('remove', installer.remove)
  }

  // The Windows uninstaller returns before it has finished.
  await expect.poll(() => [installer.program, installer.resources].filter(existsSync)).toEqual([])
  expect(readFileSync(inData('games.sqlite')).equals(games), 'the games remain').toBe(true)
  for (const folder of [account.dataFolder, account.scratch]) rmSync(folder, { recursive: true })
}

for (const installer of installers()) {
  test(`the ${installer.name} installs, plays offline, and leaves the games when removed`, () =>
    installPlayAndRemove(installer))
}
