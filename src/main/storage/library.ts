import { renameSync, rmSync, writeFileSync } from 'node:fs'
import type { Notice, Store } from '@shared/events'
import { Refusal } from '@shared/result'
import { makeBackup, profilesIn, rotateBackups, type Backup } from './backups'
import { BackupSchedule } from './backupSchedule'
import { connect } from './connection'
import type { Database } from './database'
import { asRefusal, diskCause, isDamage } from './failures'
import { findRow, readRow, removeGame, type GameRow, type SavedGame } from './games'
import { damagedPath, storePath } from './layout'
import { lockFor, openStores, standIn } from './opening'
import { writeProfiles, type Profiles } from './profiles'
import { placeForDamaged, recoverGames, stageGames } from './recovery'
import { MIGRATIONS } from './schema'

export interface LibraryOptions {
  folder: string
  onChange: (what: Store | 'notices') => void
  gamesAreWhole: (file: { path: string; version: number }) => Promise<boolean>
  migrations?: readonly string[]
}

const NOT_SAVED = 'That could not be saved, so it did not happen'

/** Both stores. Every write passes through here, to be guarded, announced and backed up. */
export class Library {
  db: Database
  profiles: Profiles
  notices: Notice[]
  #lock: Refusal | null
  #busy = false
  readonly #options: LibraryOptions
  readonly #migrations: readonly string[]
  readonly #backups = new BackupSchedule(() => this.#backUpOrSaySo())

  private constructor(options: LibraryOptions) {
    this.#options = options
    this.#migrations = options.migrations ?? MIGRATIONS
    const { db, profiles, notices, lock } = openStores(options.folder, this.#migrations)
    this.db = db
    this.profiles = profiles
    this.notices = lock ? [...notices, { type: 'cannotSave', message: lock.message }] : notices
    this.#lock = lock
  }

  static async open(options: LibraryOptions): Promise<Library> {
    const library = new Library(options)
    try {
      if (library.db.version() < library.#migrations.length) {
        await library.#backUp()
        library.db.migrate(library.#migrations)
      }
    } catch (error) {
      library.#giveUp(error)
    }
    return library
  }

  get folder(): string {
    return this.#options.folder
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
    if (this.#busy) throw busy()
    this.#write('games', () => this.db.transaction(() => work(this.db)))
  }

  writeProfiles(changes: Partial<Profiles>): void {
    if (this.#busy && changes.players) throw busy()
    this.#writeProfiles(changes)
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
    this.#notify({ type: 'gamesSetAside', count: rows.length, keptIn: damagedPath(this.folder) })
    return true
  }

  /** Lends the games file to long work with its own connection. Other writes are refused meanwhile. */
  async lend<T>(
    work: (writeProfiles: (changes: Partial<Profiles>) => void) => Promise<T>,
  ): Promise<T> {
    if (this.#lock) throw this.#lock
    if (this.#busy) throw busy()
    this.#busy = true
    try {
      return await this.#backups.between(() => work((changes) => this.#writeProfiles(changes)))
    } finally {
      this.#busy = false
    }
  }

  /** For the end of an import, which wrote through its own connection. */
  async backUpImport(): Promise<void> {
    this.#changed('games')
    await this.#backups.flush()
  }

  /** Goes back to a backup. Today's data is backed up first, so this can be undone the same way. */
  async restore(backup: Backup): Promise<void> {
    await this.lend(async () => {
      const profiles = profilesIn(backup)
      if (!profiles || !(await this.#isWhole(storePath(backup.path, 'games')))) {
        throw new Refusal('damaged', 'That backup is damaged. Nothing was changed.')
      }
      let draft: string | undefined
      try {
        draft = stageGames(this.folder, backup)
        await this.#backUp()
        this.#writeProfiles({ players: profiles.players })
        const staged = draft
        this.#swapGames(() => renameSync(staged, storePath(this.folder, 'games')))
      } catch (error) {
        if (draft) rmSync(draft, { force: true })
        throw asRefusal(error, 'The backup could not be restored')
      }
    })
  }

  /** For damage that shows only once the app is running. */
  async recover(): Promise<void> {
    const damaged = this.db
    await this.#backups.between(() => {
      if (this.db === damaged) this.#recover()
    })
  }

  dismissNotices(): void {
    // The reason why nothing can be saved holds for the whole run.
    this.notices = this.notices.filter(({ type }) => type === 'cannotSave')
    this.#options.onChange('notices')
  }

  async close(): Promise<void> {
    await this.#backups.flush()
    this.db[Symbol.dispose]()
  }

  #write(store: Store, work: () => void): void {
    if (this.#lock) throw this.#lock
    try {
      work()
    } catch (error) {
      throw asRefusal(error, NOT_SAVED)
    }
    this.#changed(store)
  }

  #writeProfiles(changes: Partial<Profiles>): void {
    this.#write('profiles', () => {
      const profiles = { ...this.profiles, ...changes }
      writeProfiles(this.folder, profiles)
      this.profiles = profiles
    })
  }

  #changed(store: Store): void {
    this.#backups.markChanged()
    this.#options.onChange(store)
  }

  #notify(notice: Notice): void {
    this.notices = [...this.notices, notice]
    this.#options.onChange('notices')
  }

  #isWhole = (path: string) =>
    this.#options.gamesAreWhole({ path, version: this.#migrations.length })

  async #backUp(): Promise<void> {
    await makeBackup(this.folder, this, this.#isWhole)
    await rotateBackups(this.folder, this.#isWhole)
  }

  async #backUpOrSaySo(): Promise<void> {
    if (this.#lock) return
    try {
      await this.#backUp()
    } catch (error) {
      const path = storePath(this.folder, 'games')
      if (isDamage(error) && !(await this.#isWhole(path))) return this.#recover()
      if (this.notices.some(({ type }) => type === 'backupFailed')) return
      this.#notify({ type: 'backupFailed', message: diskCause(error) ?? String(error) })
    }
  }

  #recover(): void {
    this.#swapGames(() => this.#notify(recoverGames(this.folder, this.#migrations)))
  }

  #swapGames(replaceFile: () => void): void {
    this.db[Symbol.dispose]()
    try {
      replaceFile()
      this.db = connect(this.folder)
      this.db.migrate(this.#migrations)
    } catch (error) {
      this.#giveUp(error)
    }
    this.#changed('games')
  }

  #giveUp(error: unknown): void {
    this.db[Symbol.dispose]()
    this.db = standIn(this.#migrations)
    this.#lock = lockFor(error)
    this.#notify({ type: 'cannotSave', message: this.#lock.message })
  }
}

const busy = () =>
  new Refusal('busy', 'Mudlark is busy with a file. Try again when it has finished.')
