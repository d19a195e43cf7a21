// `mudlark check`. It needs no display, no lock and no data folder.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import { prepareCheck } from '../features/checker/command'
import { printAndExit } from './launching'
import { lockDown } from './lockDown'
import { registerScheme } from './protocol'

/** Set for the second process, which runs Python. It names the folder for Chromium's own files. */
const FOLDER_VARIABLE = 'MUDLARK_CHECK_FOLDER'

/** Chromium looks for a display before any script runs, so only a new process can do without. */
function checkWithoutDisplay(): void {
  const folder = mkdtempSync(join(tmpdir(), 'mudlark-check-'))
  const switches = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    [...switches, ...process.argv.slice(1)],
    {
      env: { ...process.env, [FOLDER_VARIABLE]: folder },
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  )
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  // Chromium grumbles about a machine with no desktop, which matters only if nothing came of it.
  const output = stdout?.trimStart()
  printAndExit(
    output ? { status: status ?? 2, output } : { status: 2, complaint: String(error ?? stderr) },
  )
}

/** Without programs to run, this ends before Chromium starts. */
export async function checkCommand(call: [string[], string[]]): Promise<void> {
  const { needsPython, run } = prepareCheck(...call)
  const folder = process.env[FOLDER_VARIABLE]
  if (needsPython && !folder) return checkWithoutDisplay()
  if (folder) {
    app.setPath('userData', folder)
    app.disableHardwareAcceleration()
    app.dock?.hide()
    app.on('window-all-closed', () => undefined)
    registerScheme()
    lockDown()
    await app.whenReady()
  }
  printAndExit(
    await run(async (...request) => (await import('./pythonWindow')).runPython(...request)),
  )
}
