import { existsSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { Recovery, Store } from '@shared/bridge/events'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import type { Settings } from '@shared/model/settings'
import { RecentChanges, takeChangedRows, watchRows } from './backups/recent'
import { connect, connectToRead, pathInMemory } from './connection'
import { Database } from './database'
import { flushInBackground, holdOpen } from './disk'
import { asRefusal, diskCause } from './failures'
import { storePath } from './layout'
import { LongWork } from './longWork'
import { migrate } from './migrations'
import { writeRecovery, type Notices } from './notices'
import { saveRosterCopy, writeProfiles, type Profiles } from './profiles'
import { callOff, discardDraft, folderOf, noteDraft, startDraft, swap } from './replacement'
import type { FullRoster } from './roster'
import { withEarnedHat } from './stickers'

interface Built {
  roster?: FullRoster
  recovery?: Recovery
  /** The draft is thrown away. */
  isUnchanged?: boolean
}

/** Makes new games at the path it is given, or leaves them be, and says what else changes. */
export type Build<T extends Built = Built> = (draft: string) => Promise<T>

interface OpenGames {
  db: Database
  path: string
}

function gamesInMemory(): OpenGames {
  const path = pathInMemory()
  return { db: new Database(path), path }
}

function noGames(): OpenGames {
  const games = gamesInMemory()
  migrate(games.db)
  return games
}

function copyRosterTo(draft: string, profiles: Profiles): void {
  using db = new Database(draft)
  // The whole draft is flushed afterwards, off main's thread.
  db.exec('PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY')
  saveRosterCopy(db, profiles)
}

/** The two open stores. Every change to them is made here. They start with no games. */
export class Stores {
  readonly longWork = new LongWork()
  readonly recent: RecentChanges
  readonly #notices: Notices
  readonly #onChange: (store: Store) => void
  /** Undefined until they are opened, or asked for. */
  #open: OpenGames | undefined
  #profiles: Profiles
  #revision = 0
  /** Why nothing more may be written in this run. */
  #readOnly: Refusal | null = null

  constructor(
    readonly folder: string,
    profiles: Profiles,
    notices: Notices,
    onChange: (store: Store) => void,
  ) {
    this.recent = new RecentChanges(folder)
    this.#profiles = profiles
    this.#notices = notices
    this.#onChange = onChange
  }

  get #games(): OpenGames {
    return (this.#open ??= noGames())
  }

  /** For reading. */
  get games(): Database {
    return this.#games.db
  }

  /** Where another thread finds the same games. */
  get gamesPath(): string {
    return this.#games.path
  }

  get profiles(): Profiles {
    return this.#profiles
  }

  /** Goes up with every change to the games or the players. */
  get revision(): number {
    return this.#revision
  }

  get canWrite(): boolean {
    return this.#readOnly === null
  }

  /** Throws unless games and players can be changed now. */
  allowChange(): void {
    if (this.#readOnly) throw this.#readOnly
    this.longWork.allowChange()
  }

  /** `seated` names the players whose stickers the work may change, and so their hats. */
  writeGames(work: (db: Database) => void, seated: string[] = []): void {
    this.allowChange()
    const ids = new Set(seated)
    const players = this.#profiles.players.filter(({ id }) => ids.has(id))
    const hats = () => players.map((player) => withEarnedHat(this.games, player).hat)
    const haveHatsChanged = this.#write('games', () => {
      const { changed, haveHatsChanged } = this.games.transaction(() => {
        const before = hats()
        work(this.games)
        const changed = takeChangedRows(this.games)
        return { changed, haveHatsChanged: !isDeepStrictEqual(hats(), before) }
      })
      this.recent.saveRows(changed)
      return haveHatsChanged
    })
    this.#revision++
    if (haveHatsChanged) this.#onChange('profiles')
  }

  /** For what can be worked out again. It is no change to the user's data, so it asks for no backup. */
  writeDerived(work: (db: Database) => void): void {
    this.allowChange()
    this.games.transaction(() => work(this.games))
  }

  /** The file is written before the games commit their copy, so it can only ever be ahead. */
  writeRoster(changes: Partial<FullRoster>): void {
    this.allowChange()
    const profiles = this.#withRoster(changes)
    this.#write('profiles', () => {
      let isWritten = false
      try {
        this.games.transaction(() => {
          saveRosterCopy(this.games, profiles)
          writeProfiles(this.folder, profiles)
          isWritten = true
        })
      } catch (error) {
        if (!isWritten) throw error
        try {
          writeProfiles(this.folder, this.#profiles)
        } catch {
          // A full disk may not let the file be put back. The change has then been made.
          return this.#keep(profiles)
        }
        throw error
      }
      this.#keep(profiles)
    })
    this.#revision++
  }

  /** Long work never touches the settings, so they can change meanwhile. */
  writeSettings(settings: Settings): void {
    const profiles = { ...this.#profiles, settings }
    this.#write('profiles', () => {
      writeProfiles(this.folder, profiles)
      this.#keep(profiles)
    })
  }

  /** Replaces either store or both, or throws and changes nothing. Call it from `longWork`. */
  async replace<T extends Built>(build: Build<T>): Promise<T> {
    if (this.#readOnly) throw this.#readOnly
    const { folder } = this
    // The file that gives way, or the draft that does, is let go last.
    await using held = new AsyncDisposableStack()
    const draft = startDraft(folder)
    const games = storePath(draft, 'games')
    let built, hasGames, profiles
    try {
      built = await build(games)
      if (built.isUnchanged) {
        held.use(await holdOpen(games))
        discardDraft(folder)
        return built
      }
      hasGames = existsSync(games)
      if (hasGames) {
        copyRosterTo(games, this.#withRoster(built.roster))
        await flushInBackground(games)
        held.use(await holdOpen(storePath(folder, 'games')))
      }
      // Only now, as the settings may have changed meanwhile.
      profiles = this.#withRoster(built.roster)
      writeProfiles(draft, profiles)
      if (built.recovery) writeRecovery(draft, built.recovery)
      noteDraft(folder)
    } catch (error) {
      held.use(await holdOpen(games))
      discardDraft(folder)
      throw error
    }

    this.#swap(hasGames)
    this.#keep(profiles)
    this.#revision++
    if (built.recovery) this.#notices.add(built.recovery)
    this.#onChange('profiles')
    if (hasGames) this.#onChange('games')
    return built
  }

  /** Shows games that could not be saved, so that they can still be read and exported. */
  async showFromMemory(build: Build): Promise<void> {
    using cleanUp = new DisposableStack()
    const games = gamesInMemory()
    cleanUp.use(games.db)
    const { recovery } = await build(games.path)
    cleanUp.move()
    this.#use(games)
    if (recovery) this.#notices.add({ ...recovery, isUnsaved: true })
    this.#onChange('games')
  }

  /** Opens the games file, which must be in today's format. */
  openGames(): void {
    const path = storePath(folderOf(this.folder, 'games'), 'games')
    this.#use({ db: this.canWrite ? connect(path) : connectToRead(path), path })
    if (this.canWrite) watchRows(this.games)
  }

  /** Refuses every change for the rest of this run, and says why. */
  stopWriting(reason: unknown): void {
    if (this.#readOnly) return
    this.#readOnly = reason instanceof Refusal ? reason : cannotUseFolder(reason)
    this.#notices.add({ type: 'cannotSave', reason: this.#readOnly.reason })
  }

  close(): void {
    this.#readOnly = new Refusal('busy', phrase('refusal.closing'))
    this.#open?.db[Symbol.dispose]()
  }

  #withRoster(changes: Partial<FullRoster> = {}): Profiles {
    const { settings, rosterRevision } = this.#profiles
    const { players, groups, bin } = { ...this.#profiles, ...changes }
    return { rosterRevision: rosterRevision + 1, players, groups, bin, settings }
  }

  #keep(profiles: Profiles): void {
    this.#profiles = profiles
    this.recent.saveProfiles(profiles)
  }

  #swap(hasGames: boolean): void {
    const wasOpen = this.#open?.path === storePath(this.folder, 'games')
    // Windows cannot replace an open file.
    if (hasGames && wasOpen) this.games[Symbol.dispose]()
    try {
      swap(this.folder)
    } catch (error) {
      if (callOff(this.folder)) {
        if (wasOpen) this.#reopenGames()
        discardDraft(this.folder)
        throw error
      }
      // The next start finishes it. Until then its result can be read, and nothing written.
      this.stopWriting(error)
    }
    if (hasGames) this.#reopenGames()
  }

  #reopenGames(): void {
    try {
      this.openGames()
    } catch (error) {
      this.stopWriting(error)
      this.#use(noGames())
    }
  }

  #use(games: OpenGames): void {
    this.#open?.db[Symbol.dispose]()
    this.#open = games
  }

  #write<T>(store: Store, work: () => T): T {
    if (this.#readOnly) throw this.#readOnly
    let result
    try {
      result = work()
    } catch (error) {
      throw asRefusal(error, (cause) => phrase('refusal.notSaved', { cause }))
    }
    this.#onChange(store)
    return result
  }
}

function cannotUseFolder(error: unknown): Refusal {
  const cause = diskCause(error) ?? String(error)
  return new Refusal('save-failed', phrase('refusal.cannotUseFolder', { cause }))
}
