import { mkdirSync } from 'node:fs'
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { app, dialog } from 'electron'
import { t } from '@shared/messages'
import { useLanguage } from './language'
import { logError } from './log'
import { printWhole } from './terminal'

export function printAndExit({ status = 0, output = '', complaint = '' }): void {
  printWhole(1, output)
  printWhole(2, complaint)
  app.exit(status)
}

/** The window is still hidden when start-up fails, so the app would otherwise linger unseen. */
export async function explainAndExit(error: unknown): Promise<void> {
  // The settings may be what could not be read.
  await useLanguage('system')
  dialog.showErrorBox(t('shell.cannotStart'), String(error))
  app.exit(1)
}

/** Without this, Chromium finds no voices on Linux. Other systems ignore it. */
export function allowSpeech(): void {
  app.commandLine.appendSwitch('enable-speech-dispatcher')
}

const cacheFolder = () => join(app.getPath('userData'), 'chromium')

/** Chromium's caches get a folder of their own, away from what users back up. */
export function separateCaches(): void {
  try {
    mkdirSync(cacheFolder(), { recursive: true })
    app.setPath('sessionData', cacheFolder())
  } catch (error) {
    logError(error)
  }
}

/** Covers the code that loads from here on. Where Node cannot write the cache, it does without. */
export function cacheCompiledCode(): void {
  // Entries go by path, and an AppImage has a new path at each launch: its cache would only grow.
  if (!process.env.APPIMAGE) enableCompileCache(join(cacheFolder(), 'node'))
}
