import { mkdirSync, writeSync } from 'node:fs'
import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { app, dialog } from 'electron'
import { t } from '@shared/messages'
import { useLanguage } from './language'
import { logError } from './log'

const pause = (milliseconds: number) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)

/**
 * Waits for a full pipe to empty. A stream would wait on the event loop, and Chromium would start
 * meanwhile and look for a display.
 */
function printWhole(descriptor: number, text: string): void {
  const bytes = Buffer.from(text)
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written)
    } catch (error) {
      // The reader has gone, or a Windows program was started without a console.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return
      pause(5)
    }
  }
}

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
