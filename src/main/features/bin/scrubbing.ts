// The parts of erasing that read whole files, and so run in a worker.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { idsOf, type BinItem } from '@shared/model/bin'
import { connectToRead } from '../../storage/connection'
import { Database } from '../../storage/database'
import { buildGames, type DraftPaths } from '../../storage/drafts'
import { binGame } from '../../storage/deleted'
import type { WholeRow } from '../../storage/games'

export interface RowsToErase {
  gameIds: string[]
  activityIds: string[]
  /** Whatever else a backup has in these groups goes too, but for the games that moved out. */
  groupIds: string[]
  movedGames: string[]
}

const among = (list: number) => `(SELECT value FROM json_each(?${list}))`

/** The bin's games and activities that are named, or in these groups. With no `chosen`, all of them. */
export function findRowsToErase(request: { path: string; chosen?: BinItem[]; groupIds: string[] }) {
  const { path, chosen, groupIds } = request
  using db = connectToRead(path)
  const idsIn = (table: string, type: BinItem['type']) =>
    db
      .all<{ id: string }>(
        `SELECT id FROM ${table} WHERE deleted_at IS NOT NULL
         AND (?1 IS NULL OR id IN ${among(1)} OR group_id IN ${among(2)})`,
        ...[chosen ? JSON.stringify(idsOf(chosen, type)) : null, JSON.stringify(groupIds)],
      )
      .map(({ id }) => id)
  return { gameIds: idsIn('deleted', 'game'), activityIds: idsIn('activities', 'activity') }
}

/** Whether whole games, in any format, may have any of these rows. */
export function holdsRows({ path, rows }: { path: string; rows: RowsToErase }): boolean {
  using db = connectToRead(path)
  const tables = db.all<{ name: string }>(
    `SELECT name FROM sqlite_schema WHERE name IN ('games', 'deleted', 'activities')`,
  )
  const lists = [[...rows.gameIds, ...rows.activityIds], rows.groupIds].map((ids) =>
    JSON.stringify(ids),
  )
  const isInGroup = `EXISTS (SELECT 1 FROM json_each(?2) AS erased WHERE instr(saved.json, erased.value))`
  return tables.some(({ name }) =>
    db.number(
      `SELECT 1 FROM ${name} AS saved WHERE id IN ${among(1)} OR ${isInGroup} LIMIT 1`,
      ...lists,
    ),
  )
}

/** Builds the games without these rows, or a copy of the roster. */
export async function eraseRows({ rows, ...paths }: DraftPaths & { rows: RowsToErase }) {
  const erased = `id IN ${among(1)} OR (group_id IN ${among(2)} AND id NOT IN ${among(3)})`
  const lists = (ids: string[]) =>
    [ids, rows.groupIds, rows.movedGames].map((list) => JSON.stringify(list))

  await buildGames(paths, (db) => {
    const games = db.all<WholeRow>(`SELECT * FROM games WHERE ${erased}`, ...lists(rows.gameIds))
    // In a backup they may still be in History.
    for (const row of games) binGame(db, row)
    db.run(
      `INSERT INTO erased_games
       SELECT group_id, count(*) FROM deleted WHERE finished AND (${erased}) GROUP BY group_id
       ON CONFLICT DO UPDATE SET finished = finished + excluded.finished`,
      ...lists(rows.gameIds),
    )
    db.run(`DELETE FROM erased_games WHERE group_id IN ${among(1)}`, JSON.stringify(rows.groupIds))
    db.run(`DELETE FROM deleted WHERE ${erased}`, ...lists(rows.gameIds))
    db.run(`DELETE FROM activities WHERE ${erased}`, ...lists(rows.activityIds))
    db.run(
      'DELETE FROM last_played WHERE game NOT IN (SELECT id FROM games UNION ALL SELECT id FROM deleted)',
    )
    for (const table of ['totals', 'rivalries', 'group_totals'])
      db.run(`DELETE FROM ${table} WHERE played = 0`)
    db.run('DELETE FROM roster')
  })
  // Until now, whatever was deleted is still in the file's free space.
  using db = new Database(paths.draft)
  db.exec('PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY; VACUUM')
}

const filesAt = (path: string): string[] =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesAt(join(path, name)))
    : [path]

/** As JSON's UTF-8 bytes read one by one, ready for a pattern. */
const bytesOf = (text: string) =>
  RegExp.escape(Buffer.from(JSON.stringify(text).slice(1, -1)).toString('latin1'))

/**
 * A damaged file cannot be edited, and may hold the only copy of something else. So it stays, and the
 * names in it are written over. One quote is enough, since a name may be cut off from the other.
 */
export function blankNames(request: { paths: string[]; erased: { id: string; name: string }[] }) {
  const erased = request.erased.filter(({ name }) => name)
  if (erased.length === 0) return
  const anyOf = (texts: string[]) =>
    [...new Set(texts)]
      .sort((a, b) => b.length - a.length)
      .map(bytesOf)
      .join('|')
  const [ids, names] = [anyOf(erased.map(({ id }) => id)), anyOf(erased.map(({ name }) => name))]
  const patterns = [
    // Whatever they were called at the time.
    `("id": ?"(?:${ids})",\\s*"name": ?")((?:[^"\\\\]|\\\\.){1,800})`,
    `(")(${names})(?![A-Za-z0-9])`,
    `([^A-Za-z0-9])(${names})(?=")`,
  ].map((pattern) => new RegExp(pattern, 'g'))
  const blank = (_: string, before: string, name: string) => before + 'x'.repeat(name.length)

  for (const path of request.paths.flatMap(filesAt)) {
    const text = readFileSync(path, 'latin1')
    // A game that was set aside has sound ids, which spare a namesake.
    const blanked = patterns
      .slice(0, path.endsWith('.mudlark') ? 1 : undefined)
      .reduce((text, pattern) => text.replace(pattern, blank), text)
    // In place, so that a kill or a full disk cannot cut the file short.
    if (blanked !== text)
      writeFileSync(path, blanked, { encoding: 'latin1', flag: 'r+', flush: true })
  }
}
