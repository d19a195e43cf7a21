import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { storePath } from '../storage/layout'

const PAGE = 4096

export const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path)))

/** The ways in which files really go bad. */
export const DAMAGE = {
  empty: rewrite(() => ''),
  'zero-filled': rewrite((bytes) => bytes.fill(0)),
  'cut off': rewrite((bytes) => bytes.subarray(0, bytes.length >> 1)),
  garbage: rewrite((bytes) => bytes.map((_, index) => index * 131 + 7)),
  missing: (path) => rmSync(path),
}

export function runSql(folder, sql) {
  using db = new DatabaseSync(storePath(folder, 'games'), { timeout: 15_000 })
  db.exec(sql)
}

/** Wipes the pages that hold one game, which opening the database does not read. */
export const wipeGame = (folder, gameId) =>
  rewrite((bytes) => {
    for (let at = 0; (at = bytes.indexOf(`{"kind":`, at + 1)) >= 0;) {
      const start = at - (at % PAGE)
      if (bytes.subarray(start, start + PAGE).includes(`"id":"${gameId}"`)) {
        bytes.fill(0, start, start + PAGE)
      }
    }
    return bytes
  })(storePath(folder, 'games'))

/** Every file under a folder, with its bytes. */
export const snapshot = (folder) =>
  Object.fromEntries(
    (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'base64')]),
  )
