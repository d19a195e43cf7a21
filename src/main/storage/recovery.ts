import * as fs from 'node:fs'
import { basename, join } from 'node:path'
import type { Notice } from '@shared/events'
import { findBackups, profilesIn, type Backup } from './backups'
import { connect } from './connection'
import { Database } from './database'
import { findRow, readRow, saveGame, type GameRow } from './games'
import { gamesAreWhole } from './integrity'
import { damagedPath, fileStamp, storePath } from './layout'
import { NO_PROFILES, writeProfiles, type Profiles } from './profiles'

/** A free path in the folder for damaged things. */
export function placeForDamaged(folder: string, name: string): string {
  fs.mkdirSync(damagedPath(folder), { recursive: true })
  return join(damagedPath(folder), `${fileStamp()}-${name}`)
}

function setAside(folder: string, path: string): string | null {
  const kept = placeForDamaged(folder, basename(path))
  // A journal left behind would be played into the restored database.
  if (fs.existsSync(`${path}-journal`)) fs.renameSync(`${path}-journal`, `${kept}-journal`)
  if (!fs.existsSync(path)) return null
  fs.renameSync(path, kept)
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

export function recoverProfiles(folder: string): { profiles: Profiles; notice: Notice } {
  const backup = findBackups(folder).find(profilesIn)
  const profiles = (backup && profilesIn(backup)) ?? NO_PROFILES
  const keptAs = setAside(folder, storePath(folder, 'profiles'))
  writeProfiles(folder, profiles)
  const upTo = backup?.madeAt ?? null
  return { profiles, notice: { type: 'recovered', store: 'profiles', upTo, keptAs, rescued: 0 } }
}

/** Puts the newest whole backup, or a new database, in place of the games. They must be closed. */
export function recoverGames(folder: string, migrations: readonly string[]): Notice {
  const path = storePath(folder, 'games')
  const backup = findBackups(folder).find((backup) =>
    gamesAreWhole({ path: storePath(backup.path, 'games'), version: migrations.length }),
  )
  const draft = backup && stageGames(folder, backup)
  const keptAs = setAside(folder, path)
  if (draft) fs.renameSync(draft, path)

  using db = connect(folder)
  db.migrate(migrations)
  const rescued = keptAs ? db.transaction(() => rescue(db, keptAs)) : 0
  return { type: 'recovered', store: 'games', upTo: backup?.madeAt ?? null, keptAs, rescued }
}

/** Takes from the damaged file whatever is still readable and has gone further than the backup. */
function rescue(db: Database, damaged: string): number {
  let rescued = 0
  for (const row of readableRows(damaged)) {
    const restored = findRow(db, row.id)
    const saved = row.json.length > (restored?.json.length ?? 0) && readRow(row)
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
      using db = new Database(path, { readOnly: true })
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
