import { backup, DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { setTimeout } from 'node:timers/promises'
import { Damage } from './failures'

/** "Mudl". An empty file is a healthy database to SQLite, and this tells the two apart. */
const APPLICATION_ID = 0x4d75646c

const COPY_ATTEMPTS = 100
const ROWS_AT_ONCE = 50

export type Parameter = SQLInputValue

/** One SQLite connection, with its statements prepared once. */
export class Database {
  readonly #connection: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()

  constructor(path: string, { readOnly = false, defensive = true, timeout = 5_000 } = {}) {
    this.#connection = new DatabaseSync(path, { readOnly, defensive, timeout })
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

  exec(sql: string): void {
    this.#connection.exec(sql)
  }

  run(sql: string, ...parameters: Parameter[]): void {
    this.#prepare(sql).run(...parameters)
  }

  /** `columns` is a table's name, and then theirs in brackets. */
  insert(columns: string, rows: Parameter[][]): void {
    if (!rows[0]) return
    const values = `(${rows[0].map(() => '?').join()})`
    const statementFor = (count: number) =>
      this.#prepare(`INSERT INTO ${columns} VALUES ${Array(count).fill(values).join()}`)
    const [many, one] = [statementFor(ROWS_AT_ONCE), statementFor(1)]
    let done = 0
    for (; done + ROWS_AT_ONCE <= rows.length; done += ROWS_AT_ONCE)
      many.run(...rows.slice(done, done + ROWS_AT_ONCE).flat())
    for (const row of rows.slice(done)) one.run(...row)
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

  /** Many small reads are far quicker under one lock than under one each. */
  reading<T>(work: () => T): T {
    this.exec('BEGIN')
    try {
      return work()
    } finally {
      if (this.#connection.isTransaction) this.exec('ROLLBACK')
    }
  }

  /** Copies a few pages at a time off the main thread, and includes moves made meanwhile. */
  async copyTo(path: string, afterStep = () => {}): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        return void (await backup(this.#connection, path, { rate: 250, progress: afterStep }))
      } catch (error) {
        // Node waits out a write at every step but the first, where it fails with "not an error".
        const metWrite = error instanceof Error && 'errcode' in error && error.errcode === 0
        if (!metWrite || attempt === COPY_ATTEMPTS) throw error
        await setTimeout(attempt)
      }
    }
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
