import { Database } from './database'
import { storePath } from './layout'

/**
 * A durable connection to the live games. It keeps the default rollback journal, because a WAL
 * database cannot be opened on a full disk. A commit is then the journal's removal, and only EXTRA
 * flushes that removal, so that a power cut cannot take a move back.
 */
export function connect(folder: string): Database {
  const db = new Database(storePath(folder, 'games'))
  try {
    db.exec('PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA temp_store = MEMORY')
    return db
  } catch (error) {
    db[Symbol.dispose]()
    throw error
  }
}
