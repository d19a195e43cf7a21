import { statSync } from 'node:fs'
import type { Game } from '@shared/model/game'
import type { BackupListing } from '@shared/model/transfer'
import { mapInSlices } from '../../work'
import { connectToRead } from '../connection'
import { orNull } from '../failures'
import { loadGame, overview } from '../games'
import { storePath } from '../layout'
import { readProfiles, type Profiles } from '../profiles'
import { ownersIn, type FullRoster } from '../roster'
import { findBackups, type Backup } from './list'

export function profilesIn({ path }: Backup): Profiles | null {
  // electron-store would make the folder if it were not there.
  const profiles = orNull(() => statSync(path) && readProfiles(path))
  return profiles === 'newer' ? null : profiles
}

/** The backups to recover from, in order. Those that know none of these players come last. */
export function backupsFor(folder: string, roster: FullRoster): Backup[] {
  const owners = ownersIn(roster)
  const isOfStrangers = (backup: Backup) => {
    const players = profilesIn(backup)?.players ?? []
    return players.length > 0 && !players.some(({ id }) => owners.has(id))
  }
  const { ours = [], others = [] } = Object.groupBy(findBackups(folder), (backup) =>
    isOfStrangers(backup) ? 'others' : 'ours',
  )
  return [...ours, ...others]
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
  const { id, madeAt, before = null, isOfOtherData } = backup
  const profiles = profilesIn(backup)
  const games = orNull(() => {
    using db = connectToRead(storePath(backup.path, 'games'))
    const { count, latest } = overview(db)
    return { games: count, lastPlayed: latest === null ? null : new Date(latest).toISOString() }
  })
  if (!games || !profiles) return null
  const groups = profiles.groups.flatMap(({ name }) => name || [])
  return { id, madeAt, ...games, players: profiles.players.length, groups, before, isOfOtherData }
}

/** The backups that look usable at a glance. */
export const listBackups = async (folder: string): Promise<BackupListing[]> =>
  (await mapInSlices(findBackups(folder), listingOf)).filter((listing) => listing !== null)
