// Works out recaps in a worker, keeps them, and reads games back with theirs.
import { item } from '@shared/lists'
import type { GameListing } from '@shared/model/game'
import { leadOf, type HistoryGame, type Recap } from '@shared/model/history'
import { recapOf } from '../../engine/recap'
import { resultOf } from '../../engine/replay'
import type { Database, Parameter } from '../../storage/database'
import { listingOf, readRow, type GameRow, type Unreadable } from '../../storage/rows'
import type { Stores } from '../../storage/stores'
import { createWork, pacer, type RunJob, type Work } from '../../work'
import { countWithoutRecap, newestWithoutRecap, type Place } from './queries'

/** The first batch is about a page of History, so that it shows soon. */
const BATCH = { first: 60, later: 2_000 }
/** Milliseconds, after which a batch of long games gives what it has. */
const TIME_FOR_A_BATCH = 4_000
const ROWS_A_WRITE = 250

/** Of two wins by as much, the one with higher scores is closer. Only a draw has 0. */
function closeness({ scores, winners }: Pick<GameListing, 'scores' | 'winners'>): number | null {
  if (!winners) return null
  if (winners.length > 1) return 0
  return -Math.abs(leadOf(scores, item(winners, 0))) - 1 / (Math.max(...scores) + 2)
}

/** The columns of `recaps` from `scores` on. A game that cannot be read has none, and is not tried again. */
function columnsFor(row: GameRow): Parameter[] {
  const read = readRow(row)
  if ('problem' in read) return [null, null, null, null, null, null]
  const [result, recap] = [resultOf(read.replayed), recapOf(read.replayed)]
  return [
    ` ${result.scores.join(' ')} `,
    closeness(result),
    recap.comeback && -recap.comeback.chance,
    result.winners && Math.max(...result.scores),
    recap.bestTurn?.points ?? null,
    JSON.stringify(recap),
  ]
}

async function recapsOf(rows: GameRow[], work: Work): Promise<Parameter[][]> {
  const deadline = performance.now() + TIME_FOR_A_BATCH
  const recaps = []
  for (const row of rows) {
    recaps.push(columnsFor(row))
    if (performance.now() > deadline) break
    if (work.isDue()) await work.report({ done: recaps.length, total: rows.length })
  }
  return recaps
}

export const HISTORY_JOBS = { recapsOf }

/** The game may have changed while its recap was worked out. */
function saveRecap(db: Database, { seq, json }: GameRow, columns: Parameter[]): void {
  db.run(
    `REPLACE INTO recaps SELECT seq, group_id, kind, finished, started, ?, ?, ?, ?, ?, ?
     FROM games WHERE seq = ? AND json = ?`,
    ...[...columns, seq, json],
  )
}

const rowsAt = (db: Database, places: Place[]) =>
  db.all<GameRow>(
    'SELECT seq, games.id, games.json FROM json_each(?) AS place CROSS JOIN games ON seq = value ORDER BY key',
    JSON.stringify(places.map(({ seq }) => seq)),
  )

/** An upgrade or an import leaves many to do. An evening's games are not worth a worker. */
export const hasBacklog = (db: Database): boolean => countWithoutRecap(db) > BATCH.first

export async function fillRecaps(stores: Stores, runJob: RunJob<typeof HISTORY_JOBS>, work: Work) {
  const pause = pacer()
  let reached: Place | undefined
  for (let done = 0; stores.canWrite && countWithoutRecap(stores.games) > 0;) {
    const places = newestWithoutRecap(stores.games, done === 0 ? BATCH.first : BATCH.later, reached)
    if (places.length === 0 && reached === undefined) return
    const rows = rowsAt(stores.games, places)
    await pause()
    // The worker's own progress is not passed on: a report tells the page that there is more to show.
    const recaps = await runJob('recapsOf', rows, createWork(work.signal))
    for (let first = 0; first < recaps.length; first += ROWS_A_WRITE) {
      stores.writeDerived((db) => {
        for (const [index, columns] of recaps.slice(first, first + ROWS_A_WRITE).entries())
          saveRecap(db, item(rows, first + index), columns)
      })
      await pause()
    }
    done += recaps.length
    // At the oldest game it starts again, for any that were played meanwhile.
    reached = places[recaps.length - 1]
    await work.report({ done, total: done + countWithoutRecap(stores.games) })
  }
}

/** Undefined if the game has gone since it was listed. */
export function readWithRecap(
  db: Database,
  seq: number,
): HistoryGame | (Unreadable & { id: string }) | undefined {
  const [row] = db.all<GameRow & { recap: string | null }>(
    `SELECT seq, id, json, (SELECT json FROM recaps WHERE game = seq AND json_valid(json)) AS recap
     FROM games WHERE seq = ?`,
    seq,
  )
  const read = row && readRow(row)
  if (!read || 'problem' in read) return read && { ...read, id: row.id }
  return { ...listingOf(read), ...(row.recap && { recap: JSON.parse(row.recap) as Recap }) }
}
