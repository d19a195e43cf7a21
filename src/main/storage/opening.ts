import { existsSync, mkdirSync } from 'node:fs'
import type { Notice } from '@shared/events'
import { Refusal } from '@shared/result'
import { findBackups } from './backups'
import { connect } from './connection'
import { Database } from './database'
import { diskCause } from './failures'
import { countGames, pageOfRows } from './history'
import { storePath } from './layout'
import { NO_PROFILES, readProfiles, type Profiles } from './profiles'
import { newestProfiles, newestWholeGames, recoverGames, recoverProfiles } from './recovery'

interface Opened {
  db: Database
  profiles: Profiles
  notices: Notice[]
  /** Why nothing may be written in this run. */
  lock: Refusal | null
}

const NEWER = new Refusal(
  'newer-data',
  'Your games were saved by a newer version of Mudlark. They have been left untouched. ' +
    'Install the newer version to see them and to play.',
)

/** Only what is quick at any size. Deeper damage shows when it is read, or in the next backup. */
function inspectGames(folder: string, latest: number): 'good' | 'blank' | 'newer' {
  if (!existsSync(storePath(folder, 'games'))) return 'blank'
  using db = connect(folder)
  const version = db.version()
  if (version === latest) {
    countGames(db)
    pageOfRows(db, {}, 1)
  }
  if (version > latest) return 'newer'
  return version === 0 ? 'blank' : 'good'
}

function orDamaged<T>(inspect: () => T): T | 'damaged' {
  try {
    return inspect()
  } catch (error) {
    // A garbled schema is damage too, which SQLite reports as a plain error.
    if (!diskCause(error)) return 'damaged'
    throw error
  }
}

function noGames(migrations: readonly string[]): Database {
  const db = new Database(':memory:')
  db.migrate(migrations)
  return db
}

/** Something to read when the games file cannot be used or repaired: its backup, if there is one. */
export function standIn(folder: string, migrations: readonly string[]): Database {
  const backup = newestWholeGames(folder, migrations.length)
  if (backup) {
    const db = new Database(storePath(backup.path, 'games'), { readOnly: true })
    if (db.version() === migrations.length) return db
    db[Symbol.dispose]()
  }
  return noGames(migrations)
}

export function lockFor(error: unknown): Refusal {
  const cause = diskCause(error) ?? String(error)
  return new Refusal(
    'save-failed',
    `Mudlark cannot use its data folder: ${cause}. ` +
      'Nothing can be saved, and recent games may not show. Put that right, then start Mudlark again.',
  )
}

/** Opens both stores, restoring either from a backup if it must. An old format is left as it is. */
export function openStores(folder: string, migrations: readonly string[]): Opened {
  const notices: Notice[] = []
  let db: Database | undefined
  let profiles: Profiles | undefined
  const newer = () => ({ db: noGames(migrations), profiles: NO_PROFILES, notices, lock: NEWER })

  try {
    mkdirSync(folder, { recursive: true })
    const hasProfiles = existsSync(storePath(folder, 'profiles'))
    const stored = hasProfiles ? orDamaged(() => readProfiles(folder)) : 'missing'
    if (stored === 'newer') return newer()
    const games = orDamaged(() => inspectGames(folder, migrations.length))
    if (games === 'newer') return newer()
    if (typeof stored === 'object') profiles = stored

    // The games file is made first, so it has been lost if anything else is here without it.
    const hasBackups = () => findBackups(folder).length > 0
    if (games === 'damaged' || (games === 'blank' && (hasProfiles || hasBackups()))) {
      notices.push(recoverGames(folder, migrations, profiles?.players ?? []))
    } else if (games === 'blank') {
      using fresh = connect(folder)
      fresh.migrate(migrations)
    }
    db = connect(folder)

    if (stored === 'damaged' || (stored === 'missing' && (hasBackups() || countGames(db) > 0))) {
      const recovered = recoverProfiles(folder)
      profiles = recovered.profiles
      notices.push(recovered.notice)
    }
    return { db, profiles: profiles ?? NO_PROFILES, notices, lock: null }
  } catch (error) {
    db ??= standIn(folder, migrations)
    profiles ??= newestProfiles(folder).profiles
    return { db, profiles, notices, lock: lockFor(error) }
  }
}
