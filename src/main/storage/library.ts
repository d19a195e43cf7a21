import { writeFileSync } from 'node:fs'
import type { Notice } from '@shared/events'
import { Refusal } from '@shared/result'
import type { Backup } from './backups'
import type { Database } from './database'
import { findRow, readRow, removeGame, type GameRow, type SavedGame } from './games'
import { damagedPath } from './layout'
import type { Profiles } from './profiles'
import { placeForDamaged } from './recovery'
import { Safekeeping } from './safekeeping'
import { MIGRATIONS } from './schema'
import { Stores, type OnChange } from './stores'

export interface LibraryOptions {
  folder: string
  onChange: OnChange
  gamesAreWhole: (file: { path: string; version: number }) => Promise<boolean>
  migrations?: readonly string[]
}

/** What long work may do while everyone else is kept from writing. */
export interface Loan {
  writeProfiles: (changes: Partial<Profiles>) => void
  /** Makes readers wait for the end of the loan. In SQLite they would block main's thread. */
  holdReaders: () => void
}

const BUSY = new Refusal('busy', 'Mudlark is busy with a file. Try again when it has finished.')

/** The data as the rest of main sees it. It decides who may write, and when. */
export class Library {
  /** Settles once the games can be read without blocking. */
  readable: Promise<void> = Promise.resolve()
  readonly #stores: Stores
  readonly #safekeeping: Safekeeping
  #isLent = false

  private constructor({
    folder,
    onChange,
    gamesAreWhole,
    migrations = MIGRATIONS,
  }: LibraryOptions) {
    this.#stores = new Stores(folder, migrations, (what) => {
      if (what !== 'notices') this.#safekeeping.schedule.markChanged()
      onChange(what)
    })
    this.#safekeeping = new Safekeeping(this.#stores, (path) =>
      gamesAreWhole({ path, version: migrations.length }),
    )
  }

  static async open(options: LibraryOptions): Promise<Library> {
    const library = new Library(options)
    await library.#safekeeping.migrate()
    return library
  }

  get folder(): string {
    return this.#stores.folder
  }

  get db(): Database {
    return this.#stores.db
  }

  get profiles(): Profiles {
    return this.#stores.profiles
  }

  get notices(): Notice[] {
    return this.#stores.notices
  }

  game(id: string): SavedGame & { row: GameRow } {
    const row = findRow(this.db, id)
    if (!row) throw new Refusal('not-found', 'That game is not in the history.')
    const saved = readRow(row)
    if (saved) return { ...saved, row }
    this.setAside([row])
    throw new Refusal('damaged', 'That game is damaged, and cannot be opened.')
  }

  writeGames(work: (db: Database) => void): void {
    if (this.#isLent) throw BUSY
    this.#stores.writeGames(work)
  }

  writeProfiles(changes: Partial<Profiles>): void {
    if (this.#isLent && changes.players) throw BUSY
    this.#stores.writeProfiles(changes)
  }

  /** Moves damaged rows out to files. False if they have to stay, because nothing can be written. */
  setAside(rows: GameRow[]): boolean {
    try {
      this.writeGames((db) => {
        for (const row of rows) {
          const path = placeForDamaged(this.folder, `game-${row.seq}.json`)
          writeFileSync(path, String(row.json), { flush: true })
          removeGame(db, row)
        }
      })
    } catch (error) {
      if (error instanceof Refusal) return false
      throw error
    }
    const keptIn = damagedPath(this.folder)
    this.#stores.notify({ type: 'gamesSetAside', count: rows.length, keptIn })
    return true
  }

  /** Lends the games file to long work with its own connection. Other writes are refused meanwhile. */
  async lend<T>(work: (loan: Loan) => Promise<T>): Promise<T> {
    if (this.#stores.lock) throw this.#stores.lock
    if (this.#isLent) throw BUSY
    this.#isLent = true
    const returned = Promise.withResolvers<undefined>()
    const loan: Loan = {
      writeProfiles: (changes) => this.#stores.writeProfiles(changes),
      holdReaders: () => void (this.readable = returned.promise),
    }
    try {
      return await this.#safekeeping.schedule.between(() => work(loan))
    } finally {
      this.#isLent = false
      returned.resolve(undefined)
    }
  }

  /** Announces the games as changed, as an import's own connection cannot, and backs them up. */
  async backUpNow(): Promise<void> {
    this.#stores.onChange('games')
    await this.#safekeeping.schedule.flush()
  }

  restore(backup: Backup): Promise<void> {
    return this.lend(() => this.#safekeeping.restore(backup))
  }

  /** For damage that shows only once the app is running. Many calls may meet the same damage. */
  async recover(): Promise<void> {
    const damaged = this.db
    await this.#safekeeping.schedule.between(() => {
      if (this.db === damaged) this.#safekeeping.recover()
    })
  }

  dismissNotices(): void {
    this.#stores.dismissNotices()
  }

  async close(): Promise<void> {
    await this.#safekeeping.schedule.flush()
    this.#stores.close()
  }
}
