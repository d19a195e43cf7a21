import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'

function canWrite(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`)
  try {
    mkdirSync(folder, { recursive: true })
    writeFileSync(probe, 'probe')
    return true
  } catch {
    return false
  } finally {
    try {
      rmSync(probe, { force: true })
    } catch {
      // There is nothing to remove where the folder cannot be entered.
    }
  }
}

/**
 * False when another Mudlark has this data folder. The lock is a file in that folder, so it also
 * fails on a full or read-only disk, and there the app must still open to say so.
 */
export const isFirstInstance = (): boolean =>
  app.requestSingleInstanceLock() || !canWrite(app.getPath('userData'))
