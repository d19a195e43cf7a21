import { mkdirSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import { Database } from './database'
import { isLocked } from './failures'

const ALREADY_OPEN = new Refusal('busy', phrase('refusal.alreadyOpen'))

/**
 * Makes this process the data folder's only writer, or throws. Chromium's own lock needs free
 * space. This is the system's lock on an empty file, which needs none and ends with the process.
 */
export function takeWriteLock(folder: string): Disposable {
  const path = join(folder, 'lock')
  mkdirSync(folder, { recursive: true })
  // SQLite would refuse a file that something else has written to.
  if (statSync(path, { throwIfNoEntry: false })?.size) truncateSync(path)
  const lock = new Database(path, { timeout: 1_000 })
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return lock
  } catch (error) {
    lock[Symbol.dispose]()
    throw isLocked(error) ? ALREADY_OPEN : error
  }
}
