import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { Database } from './database'
import { Damage } from './failures'

const MEMORY = 'vfs=memdb'

/** A path for a database in memory, which any thread can open while one connection stays open. */
export const pathInMemory = (): string => `file:/${randomUUID()}?${MEMORY}`

/**
 * A durable connection to the live games. It keeps the default rollback journal, because a WAL
 * database cannot be opened on a full disk. A commit is then the journal's removal, and only EXTRA
 * flushes that removal, so that a power cut cannot take a move back.
 */
export function connect(path: string): Database {
  using cleanUp = new DisposableStack()
  const db = cleanUp.use(new Database(path))
  db.exec('PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY')
  cleanUp.move()
  return db
}

/** A connection to games that should be there: a missing or empty file is damage. */
export function connectToRead(path: string): Database {
  if (!path.endsWith(MEMORY) && !existsSync(path)) throw new Damage('The games file is missing')
  using cleanUp = new DisposableStack()
  const db = cleanUp.use(new Database(path, { readOnly: true }))
  if (db.version() === 0) throw new Damage('The games file is empty')
  cleanUp.move()
  return db
}
