import { existsSync } from 'node:fs'
import { findBackups } from './backups/list'
import { connect } from './connection'
import { Database } from './database'
import { diskCause, isDamage, isSqliteError } from './failures'
import { overview } from './games'
import { storePath } from './layout'
import { GAMES_VERSION } from './migrations'
import {
  NO_PROFILES,
  readProfiles,
  readRosterCopy,
  type Profiles,
  type StoredRoster,
} from './profiles'
import { folderOf } from './replacement'

export interface Inspection {
  games: 'good' | 'older' | 'newer' | 'lost' | 'none yet'
  profiles: Profiles | 'newer' | 'lost'
  /** The roster that the games hold. */
  rosterCopy: StoredRoster | null
  /** Why a store could not be looked at. It counts as lost, but must not be replaced. */
  trouble: unknown
}

const NO_GAMES = { version: 0, count: 0, rosterCopy: null }

/** Only what is quick at any size. Deeper damage shows when it is read, or in the next backup. */
function inspectGames(path: string, canWrite: boolean) {
  if (!existsSync(path)) return NO_GAMES
  // Only a writer can roll back what a kill left half done.
  using db = canWrite ? connect(path) : new Database(path, { readOnly: true })
  const version = db.version()
  if (version === 0 || version > GAMES_VERSION) return { ...NO_GAMES, version }
  return { version, count: overview(db).count, rosterCopy: readRosterCopy(db) }
}

/** The state of both stores. One that is missing has been lost if anything else shows past use. */
export function inspect(folder: string, canWrite: boolean): Inspection {
  let trouble: unknown
  function orLost<T>(look: () => T): T | 'lost' {
    try {
      return look()
    } catch (error) {
      // SQLite reports a garbled schema as a plain error.
      const isGarbled = isSqliteError(error) && !diskCause(error)
      if (!isDamage(error) && !isGarbled) trouble = error
      return 'lost'
    }
  }

  const profilesFolder = folderOf(folder, 'profiles')
  const profiles = existsSync(storePath(profilesFolder, 'profiles'))
    ? orLost(() => readProfiles(profilesFolder))
    : null
  if (profiles === 'newer') return { games: 'newer', profiles, rosterCopy: null, trouble }

  const found = orLost(() => inspectGames(storePath(folderOf(folder, 'games'), 'games'), canWrite))
  const { version, count, rosterCopy } = found === 'lost' ? NO_GAMES : found
  const wasUsed = () =>
    profiles !== null || rosterCopy !== null || count > 0 || findBackups(folder).length > 0

  function games(): Inspection['games'] {
    if (version === 0) return found === 'lost' || wasUsed() ? 'lost' : 'none yet'
    if (version === GAMES_VERSION) return 'good'
    return version < GAMES_VERSION ? 'older' : 'newer'
  }
  return {
    games: games(),
    profiles: profiles ?? (wasUsed() ? 'lost' : NO_PROFILES),
    rosterCopy,
    trouble,
  }
}
