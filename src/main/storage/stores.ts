import type { Notice, Store } from '@shared/events'
import { Refusal } from '@shared/result'
import { connect } from './connection'
import type { Database } from './database'
import { asRefusal } from './failures'
import { lockFor, openStores, standIn } from './opening'
import { writeProfiles, type Profiles } from './profiles'

export type OnChange = (what: Store | 'notices') => void

/** The two open stores, and what the window must be told about them. */
export class Stores {
  db: Database
  profiles: Profiles
  notices: Notice[]
  /** Why nothing more may be written in this run. */
  lock: Refusal | null

  constructor(
    readonly folder: string,
    readonly migrations: readonly string[],
    readonly onChange: OnChange,
  ) {
    const { db, profiles, notices, lock } = openStores(folder, migrations)
    this.db = db
    this.profiles = profiles
    this.notices = lock ? [...notices, { type: 'cannotSave', message: lock.message }] : notices
    this.lock = lock
  }

  writeGames(work: (db: Database) => void): void {
    this.#write('games', () => this.db.transaction(() => work(this.db)))
  }

  writeProfiles(changes: Partial<Profiles>): void {
    this.#write('profiles', () => {
      const profiles = { ...this.profiles, ...changes }
      writeProfiles(this.folder, profiles)
      this.profiles = profiles
    })
  }

  notify(notice: Notice): void {
    this.notices = [...this.notices, notice]
    this.onChange('notices')
  }

  dismissNotices(): void {
    // The reason why nothing can be saved holds for the whole run.
    this.notices = this.notices.filter(({ type }) => type === 'cannotSave')
    this.onChange('notices')
  }

  /** Lets go of the games file, so that another can take its place. */
  closeGames(): void {
    this.db[Symbol.dispose]()
  }

  reopenGames(): void {
    try {
      this.db = connect(this.folder)
      this.db.migrate(this.migrations)
    } catch (error) {
      return this.giveUp(error)
    }
    this.onChange('games')
  }

  /** Stops all writing for this run, and says why. */
  giveUp(error: unknown): void {
    this.closeGames()
    this.db = standIn(this.folder, this.migrations)
    this.lock = lockFor(error)
    this.notify({ type: 'cannotSave', message: this.lock.message })
    this.onChange('games')
  }

  close(): void {
    this.lock = new Refusal('busy', 'Mudlark is closing.')
    this.closeGames()
  }

  #write(store: Store, work: () => void): void {
    if (this.lock) throw this.lock
    try {
      work()
    } catch (error) {
      throw asRefusal(error, 'That could not be saved, so it did not happen')
    }
    this.onChange(store)
  }
}
