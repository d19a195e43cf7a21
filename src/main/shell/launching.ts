import { mkdirSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog } from 'electron'
import { t } from '@shared/messages'
import { logError } from './log'

export function printAndExit(text: string): void {
  try {
    writeSync(1, text)
  } catch {
    // A Windows program started without a console has nowhere to print.
  }
  app.exit()
}

/** The window is still hidden when start-up fails, so the app would otherwise linger unseen. */
export function explainAndExit(error: unknown): void {
  dialog.showErrorBox(t('shell.cannotStart'), String(error))
  app.exit(1)
}

/** Chromium's caches get a folder of their own, away from what users back up. */
export function separateCaches(): void {
  const folder = join(app.getPath('userData'), 'chromium')
  try {
    mkdirSync(folder, { recursive: true })
    app.setPath('sessionData', folder)
  } catch (error) {
    logError(error)
  }
}

/** A few short tones, and a network that is never used, need no processes of their own. */
export function spareProcesses(): void {
  addToSwitch('disable-features', 'AudioServiceOutOfProcess')
  addToSwitch('enable-features', 'NetworkServiceInProcess2')
}

/** Keeps what the user gave the same switch, as Wayland set-ups often do. */
function addToSwitch(name: string, value: string): void {
  const values = [app.commandLine.getSwitchValue(name), value]
  app.commandLine.appendSwitch(name, values.filter(Boolean).join(','))
}
