// The parts of erasing that read whole files, and so run in a worker.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Database } from '../database'
import { buildGames, type DraftPaths } from '../drafts'
import { removeGame } from '../games'
import type { GameRow } from '../rows'

export interface RowsToErase {
  gameIds: string[]
  activityIds: string[]
  /** Whatever else a backup has in these groups goes too, but for the games that moved out. */
  wholeGroupIds: string[]
  movedGames: string[]
}

/** Builds the games without these rows or a copy of the roster, and says whether it found any. */
export async function eraseRows({ rows, ...paths }: DraftPaths & { rows: RowsToErase }) {
  const among = (list: number) => `(SELECT value FROM json_each(?${list}))`
  const erased = `id IN ${among(1)} OR (group_id IN ${among(2)} AND id NOT IN ${among(3)})`
  const lists = (ids: string[]) =>
    [ids, rows.wholeGroupIds, rows.movedGames].map((list) => JSON.stringify(list))

  const hadRows = await buildGames(paths, (db) => {
    const take = (sql: string, ids: string[]) => db.all<GameRow>(sql, ...lists(ids))
    const games = take(`SELECT seq, id FROM games WHERE ${erased}`, rows.gameIds)
    for (const row of games) removeGame(db, row)
    const others = [
      take(`DELETE FROM deleted WHERE ${erased} RETURNING id`, rows.gameIds),
      take(`DELETE FROM activities WHERE ${erased} RETURNING id`, rows.activityIds),
    ]
    for (const table of ['totals', 'rivalries', 'group_totals'])
      db.run(`DELETE FROM ${table} WHERE played = 0`)
    db.run('DELETE FROM roster')
    return [games, ...others].some(({ length }) => length > 0)
  })
  // Until now, whatever was deleted is still in the file's free space.
  using db = new Database(paths.draft)
  db.exec('PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY; VACUUM')
  return hadRows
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
    const blanked = patterns.reduce((text, pattern) => text.replace(pattern, blank), text)
    // In place, so that a kill or a full disk cannot cut the file short.
    if (blanked !== text)
      writeFileSync(path, blanked, { encoding: 'latin1', flag: 'r+', flush: true })
  }
}
