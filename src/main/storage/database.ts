import { backup, DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { Damage } from './failures'
import { APPLICATION_ID } from './schema'

export type Parameter = SQLInputValue

/** One SQLite connection, with its statements prepared once. */
export class Database {
  readonly #connection: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()

  constructor(path: string, { readOnly = false, defensive = true } = {}) {
    this.#connection = new DatabaseSync(path, { readOnly, defensive, timeout: 5_000 })
  }

  /** The format version: 0 for an empty file. Damage to the header or the schema shows here. */
  version(): number {
    const tables = this.number('SELECT count(*) FROM sqlite_schema')
    if (tables === 0) return 0
    const version = this.number('PRAGMA user_version')
    if (this.number('PRAGMA application_id') !== APPLICATION_ID || version < 1) {
      throw new Damage('Not a Mudlark database')
    }
    return version
  }

  migrate(migrations: readonly string[]): void {
    const pending = migrations.slice(this.version())
    if (pending.length === 0) return
    this.transaction(() => {
      for (const migration of pending) this.exec(migration)
      this.exec(`PRAGMA user_version = ${migrations.length}`)
    })
  }

  exec(sql: string): void {
    this.#connection.exec(sql)
  }

  run(sql: string, ...parameters: Parameter[]): void {
    this.#prepare(sql).run(...parameters)
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#prepare(sql).all(...parameters) as Row[]
  }

  iterate<Row>(sql: string, ...parameters: Parameter[]): Iterable<Row> {
    return this.#connection.prepare(sql).iterate(...parameters) as Iterable<Row>
  }

  /** The first column of the first row, or 0 where there is none. */
  number(sql: string, ...parameters: Parameter[]): number {
    return Number(Object.values(this.#prepare(sql).get(...parameters) ?? {})[0] ?? 0)
  }

  transaction<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.exec('COMMIT')
      return result
    } catch (error) {
      // After a disk error SQLite has rolled back already.
      if (this.#connection.isTransaction) this.exec('ROLLBACK')
      throw error
    }
  }

  /** Copies a few pages at a time off the main thread, and includes moves made meanwhile. */
  async copyTo(path: string): Promise<void> {
    await backup(this.#connection, path, { rate: 100 })
  }

  /** Closing rolls back an open transaction. */
  [Symbol.dispose](): void {
    if (this.#connection.isOpen) this.#connection.close()
  }

  #prepare(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }
}
