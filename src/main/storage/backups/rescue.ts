import { FIRST_GROUP } from '@shared/model/group'
import type { Work } from '../../work'
import {
  placeOnTop,
  readActivity,
  removeActivity,
  saveActivityRow,
  type ActivityRow,
} from '../activities'
import { Database } from '../database'
import { binGame, findDeleted, type DeletedRow } from '../deleted'
import { buildGames, gamesAreWhole } from '../drafts'
import { findRow, removeGame, saveRow, saveUnread, type WholeRow } from '../games'
import { storePath } from '../layout'
import { readRow, type GameRow } from '../rows'
import { reseatGames, type Owners } from '../seating'
import type { Backup } from './list'
import { recentRows, type Table } from './recent'

/** A lost page of the table's tree takes a few thousand rows with it. */
const WIDEST_GAP = 20_000

/** Builds the first whole backup, with the changes since and all that the damaged file still shows. */
export function rescueGames(
  request: {
    folder: string
    draft: string
    backups: Backup[]
    owners: Owners
    wasOutdated: boolean
  },
  work: Work,
) {
  const { folder, draft, backups, owners, wasOutdated } = request
  const backup = backups.find(({ path }) => gamesAreWhole({ path: storePath(path, 'games') }))
  const from = backup ? storePath(backup.path, 'games') : null

  function catchUp(db: Database) {
    const rescued = new Set<string>()
    function take(table: Table, row: GameRow) {
      if (table === 'activities') takeActivity(db, row)
      else if (table === 'deleted') takeDeleted(db, row)
      else if (takeGame(db, row as WholeRow)) rescued.add(row.id)
    }
    for (const { table, id, row } of recentRows(folder)) {
      if (!row) remove(db, table, id)
      else if (!isOfStrangers(db, row, owners)) take(table, row)
    }
    // A damaged file is the latest of all, so each row that is whole there wins.
    for (const table of wasOutdated ? [] : (['deleted', 'activities', 'games'] as const))
      for (const row of readableRows(storePath(folder, 'games'), table)) take(table, row)
    // A backup from before a merge has seats for a profile that is no longer there.
    reseatGames(db, owners)
    return { upTo: backup?.madeAt ?? null, rescued: rescued.size }
  }
  return buildGames({ from, draft }, catchUp, work)
}

function isDamaged(row: GameRow): boolean {
  const read = readRow(row)
  return 'problem' in read && read.problem === 'damaged'
}

/** As is left by a crash of the data that was here before another folder was copied over it. */
function isOfStrangers(db: Database, row: GameRow, owners: Owners): boolean {
  const read = readRow(row)
  const isKnown = findRow(db, row.id) ?? findDeleted(db, row.id)
  return !isKnown && 'game' in read && !read.game.seats.some((id) => owners.has(id))
}

function remove(db: Database, table: Table, id: string): void {
  if (table === 'activities') return removeActivity(db, id)
  const row = findRow(db, id)
  if (row) removeGame(db, row)
}

function takeGame(db: Database, row: WholeRow): boolean {
  const isLater = row.json !== findRow(db, row.id)?.json && !isDamaged(row)
  if (!isLater) return false
  saveRow(db, row)
  // The backup no longer knows which was played last, so Continue goes by the newest.
  db.run('DELETE FROM last_played')
  return true
}

/** This and the next may be given a row of an older format, which has fewer columns. */
function takeDeleted(db: Database, found: GameRow & Partial<DeletedRow>): void {
  if (found.json === findDeleted(db, found.id)?.json || isDamaged(found)) return
  const row = { group_id: FIRST_GROUP, kind: '', finished: 0, started: 0, ...found }
  // Only for a moment is it among the games, which gives it its place.
  const seq = saveUnread(db, row)
  binGame(db, { ...row, seq }, row.with_group === 1, row.deleted_at)
}

function takeActivity(db: Database, row: GameRow & Partial<ActivityRow>): void {
  const activity = readActivity(row)
  if (!activity) return
  const { groupId: group_id, kind } = activity
  saveActivityRow(db, {
    place: placeOnTop(db),
    deleted_at: null,
    with_group: 0,
    ...row,
    group_id,
    kind,
  })
}

/** Reads a table in order, stepping over each stretch that is damaged. */
function* readableRows(path: string, table: string): Generator<GameRow> {
  let next = 0
  try {
    using db = new Database(path, { readOnly: true, defensive: false })
    // Without this, SQLite reads nothing from a file that is shorter than its header says.
    db.exec('PRAGMA writable_schema = ON')
    for (let gap = 0; gap < WIDEST_GAP; gap++, next++) {
      const rows = db.iterate<GameRow>(`SELECT * FROM ${table} WHERE seq >= ?`, next)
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
