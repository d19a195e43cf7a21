import { statSync } from 'node:fs'
import type { Game } from '@shared/game'
import type { BackupListing } from '@shared/transfer'
import { mapInSlices } from '../../pacer'
import { connectToRead } from '../connection'
import { loadGame } from '../games'
import { countGames } from '../history'
import { storePath } from '../layout'
import { NO_PROFILES, readProfiles, type Profiles } from '../profiles'
import { backupsToRecoverFrom, findBackups, orNull, type Backup } from './list'

export function profilesIn({ path }: Backup): Profiles | null {
  // electron-store would make the folder if it were not there.
  const profiles = orNull(() => statSync(path) && readProfiles(path))
  return profiles === 'newer' ? null : profiles
}

export function newestProfiles(folder: string): { profiles: Profiles; upTo: string | null } {
  for (const backup of backupsToRecoverFrom(folder)) {
    const profiles = profilesIn(backup)
    if (profiles) return { profiles, upTo: backup.madeAt }
  }
  return { profiles: NO_PROFILES, upTo: null }
}

/** A game as the newest backup that has it whole has it. */
export function gameInBackups(folder: string, id: string): Game | undefined {
  for (const { path } of findBackups(folder)) {
    const saved = orNull(() => {
      using db = connectToRead(storePath(path, 'games'))
      return loadGame(db, id)
    })
    if (saved) return saved.game
  }
  return undefined
}

function listingOf(backup: Backup): BackupListing | null {
  const { id, madeAt, before = null, isRepeat = false } = backup
  const players = profilesIn(backup)?.players.length
  const games = orNull(() => {
    using db = connectToRead(storePath(backup.path, 'games'))
    return countGames(db)
  })
  return games === null || players === undefined
    ? null
    : { id, madeAt, games, players, before, isRepeat }
}

/** The backups that look usable at a glance. */
export const listBackups = async (folder: string): Promise<BackupListing[]> =>
  (await mapInSlices(findBackups(folder), listingOf)).filter((listing) => listing !== null)
