import * as fs from 'node:fs'
import { basename, join } from 'node:path'
import type { Notice } from '@shared/events'
import { currentIds, type Player } from '@shared/player'
import { findBackups, profilesIn, type Backup } from './backups'
import { connect } from './connection'
import { Database } from './database'
import { findRow, readRow, reseat, saveGame, sharedGames, type GameRow } from './games'
import { gamesAreWhole } from './integrity'
import { damagedPath, fileStamp, storePath } from './layout'
import { NO_PROFILES, stageProfiles, type Profiles } from './profiles'
import { renameSync } from './rename'

/** A free path in the folder for damaged things. */
export function placeForDamaged(folder: string, name: string): string {
  fs.mkdirSync(damagedPath(folder), { recursive: true })
  return join(damagedPath(folder), `${fileStamp()}-${name}`)
}

function setAside(folder: string, path: string): string | null {
  const kept = placeForDamaged(folder, basename(path))
  // A journal left behind would be played into the restored database.
  if (fs.existsSync(`${path}-journal`)) renameSync(`${path}-journal`, `${kept}-journal`)
  if (!fs.existsSync(path)) return null
  renameSync(path, kept)
  return kept
}

/** Copies a backup's games next to the live file, ready to take its place by a rename. */
export function stageGames(folder: string, backup: Backup): string {
  const draft = `${storePath(folder, 'games')}.draft`
  try {
    fs.writeFileSync(draft, fs.readFileSync(storePath(backup.path, 'games')), { flush: true })
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw error
  }
  return draft
}

export function newestProfiles(folder: string): { profiles: Profiles; upTo: string | null } {
  for (const backup of findBackups(folder)) {
    const profiles = profilesIn(backup)
    if (profiles) return { profiles, upTo: backup.madeAt }
  }
  return { profiles: NO_PROFILES, upTo: null }
}

export const newestWholeGames = (folder: string, version: number): Backup | undefined =>
  findBackups(folder).find(({ path }) => gamesAreWhole({ path: storePath(path, 'games'), version }))

export function recoverProfiles(folder: string): { profiles: Profiles; notice: Notice } {
  const { profiles, upTo } = newestProfiles(folder)
  const path = storePath(folder, 'profiles')
  const draft = stageProfiles(folder, profiles)
  const keptAs = setAside(folder, path)
  renameSync(draft, path)
  return { profiles, notice: { type: 'recovered', store: 'profiles', upTo, keptAs, rescued: 0 } }
}

/** Puts the newest whole backup, or a new database, in place of the games. They must be closed. */
export function recoverGames(
  folder: string,
  migrations: readonly string[],
  players: Player[],
): Notice {
  const path = storePath(folder, 'games')
  const backup = newestWholeGames(folder, migrations.length)
  const draft = backup && stageGames(folder, backup)
  const keptAs = setAside(folder, path)
  if (draft) renameSync(draft, path)

  using db = connect(folder)
  db.migrate(migrations)
  const rescued = db.transaction(() => {
    repeatMerges(db, players)
    return keptAs ? rescue(db, keptAs) : 0
  })
  return { type: 'recovered', store: 'games', upTo: backup?.madeAt ?? null, keptAs, rescued }
}

/** A backup from before a merge has seats for a profile that is no longer there. */
function repeatMerges(db: Database, players: Player[]): void {
  for (const [id, intoId] of currentIds(players)) {
    if (id !== intoId && !sharedGames(db, id, intoId)) reseat(db, id, intoId)
  }
}

/** The damaged file is later than any backup, so each game that can still be read there wins. */
function rescue(db: Database, damaged: string): number {
  let rescued = 0
  for (const row of readableRows(damaged)) {
    const saved = row.json !== findRow(db, row.id)?.json && readRow(row)
    if (!saved) continue
    saveGame(db, saved.game)
    rescued++
  }
  return rescued
}

/** Reads from each end until the damage. */
function* readableRows(path: string): Generator<GameRow> {
  for (const direction of ['ASC', 'DESC']) {
    try {
      using db = new Database(path, { readOnly: true, defensive: false })
      // Without this, SQLite reads nothing from a file that is shorter than its header says.
      db.exec('PRAGMA writable_schema = ON')
      const sql = `SELECT seq, id, json FROM games ORDER BY seq ${direction}`
      for (const row of db.iterate<GameRow>(sql)) {
        if (typeof row.id === 'string' && typeof row.json === 'string') yield row
      }
      return
    } catch {
      continue
    }
  }
}
