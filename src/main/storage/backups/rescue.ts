import type { Report } from '@shared/events'
import { currentIds, type Player } from '@shared/player'
import { readActivity, saveActivity } from '../activities'
import { Database } from '../database'
import { deleteGame, findDeleted, type DeletedRow } from '../deleted'
import { buildGames, gamesAreWhole } from '../drafts'
import { findRow, reseat, saveGame, saveUnread, sharedGames, type WholeRow } from '../games'
import { storePath } from '../layout'
import { readRow, type GameRow } from '../rows'
import { backupsToRecoverFrom } from './list'

/** A lost page of the table's tree takes a few thousand rows with it. */
const WIDEST_GAP = 20_000

/** Builds the newest whole backup, with every later change that the damaged file still shows. */
export function rescueGames(
  request: { folder: string; draft: string; players: Player[] },
  report: Report,
) {
  const { folder, draft, players } = request
  const backup = backupsToRecoverFrom(folder).find(({ path }) =>
    gamesAreWhole({ path: storePath(path, 'games') }),
  )
  const from = backup ? storePath(backup.path, 'games') : null
  function catchUp(db: Database) {
    repeatMerges(db, players)
    const damaged = storePath(folder, 'games')
    repeatDeletes(db, damaged)
    rescueActivities(db, damaged)
    return { upTo: backup?.madeAt ?? null, rescued: rescue(db, damaged) }
  }
  return buildGames({ from, draft }, catchUp, report)
}

/** A backup from before a merge has seats for a profile that is no longer there. */
function repeatMerges(db: Database, players: Player[]): void {
  for (const [id, intoId] of currentIds(players)) {
    if (id !== intoId && !sharedGames(db, id, intoId)) reseat(db, id, intoId)
  }
}

function repeatDeletes(db: Database, damaged: string): void {
  for (const row of readableRows<DeletedRow>(damaged, 'deleted')) {
    const read = row.json !== findDeleted(db, row.id)?.json && readRow(row)
    if (!read || ('problem' in read && read.problem === 'damaged')) continue
    // Only for a moment is it among the games, which gives it its place.
    const seq = saveUnread(db, { ...row, kind: '', finished: 0, started: 0 })
    deleteGame(db, { ...row, seq }, row.deleted_at)
  }
}

function rescueActivities(db: Database, damaged: string): void {
  for (const row of readableRows(damaged, 'activities')) {
    const activity = readActivity(row)
    if (activity) saveActivity(db, activity)
  }
}

/** The damaged file is later than any backup, so each game that is whole there wins. */
function rescue(db: Database, damaged: string): number {
  let rescued = 0
  for (const row of readableRows<WholeRow>(damaged, 'games')) {
    if (row.json === findRow(db, row.id)?.json) continue
    const read = readRow(row)
    if ('game' in read) saveGame(db, read.game)
    else if (read.problem !== 'damaged') saveUnread(db, row)
    else continue
    rescued++
  }
  return rescued
}

/** Reads a table in order, stepping over each stretch that is damaged. */
function* readableRows<Row extends GameRow>(path: string, table: string): Generator<Row> {
  let next = 0
  try {
    using db = new Database(path, { readOnly: true, defensive: false })
    // Without this, SQLite reads nothing from a file that is shorter than its header says.
    db.exec('PRAGMA writable_schema = ON')
    for (let gap = 0; gap < WIDEST_GAP; gap++, next++) {
      const rows = db.iterate<Row>(`SELECT * FROM ${table} WHERE seq >= ?`, next)
      try {
        for (const row of rows) {
          if (row.seq >= next) [next, gap] = [row.seq + 1, 0]
          if (typeof row.id === 'string' && typeof row.json === 'string') yield row
        }
        return
      } catch {
        continue
      }
    }
  } catch {
    // The file, or this table, cannot be read at all.
  }
}
