import { writeSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { version } from '../../package.json'
import { startApplication } from './application'
import { filesIn, USAGE } from './shell/commandLine'
import { isFirstInstance } from './shell/instance'
import { lockDown } from './shell/lockDown'
import { logUncaughtErrors } from './shell/log'
import { registerScheme } from './shell/protocol'
import { emit, showWindow } from './shell/window'

function printAndExit(text: string): void {
  writeSync(1, text)
  app.exit()
}

function start(): void {
  logUncaughtErrors()
  // Chromium's caches get a folder of their own, away from what users back up.
  app.setPath('sessionData', join(app.getPath('userData'), 'chromium'))
  registerScheme()
  lockDown()

  const openedFiles = filesIn(process.argv, process.cwd())
  const started = app.whenReady().then(() => startApplication(openedFiles))
  let quitting = false

  function reopen(files: string[]): void {
    // A launch during the last backup would otherwise be lost.
    if (quitting) return app.relaunch({ args: [...process.argv.slice(1), ...files] })
    openedFiles.push(...files)
    void started.then(() => {
      showWindow()
      if (files.length > 0) emit({ type: 'fileOpened' })
    })
  }

  app.on('second-instance', (_, argv, directory) => reopen(filesIn(argv, directory)))
  app.on('activate', () => reopen([]))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    reopen([path])
  })
  app.on('will-quit', () => (quitting = true))
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit())
}

if (process.argv.includes('--help') || process.argv.includes('-h')) printAndExit(USAGE)
else if (process.argv.includes('--version')) printAndExit(`Mudlark ${version}\n`)
else if (isFirstInstance()) start()
else app.quit()
