import type { Tally } from '../model/lab'

export const REQUEST_CHANNEL = 'mudlark:request'
export const ANSWER_CHANNEL = 'mudlark:answer'
export const EVENT_CHANNEL = 'mudlark:event'

/** Sent in place of a method whose request could not be cloned, for main to refuse. */
export const NOT_DATA = 'mudlark:not-data'

export type MenuCommand =
  | 'newGame'
  | 'rematch'
  | 'knockout'
  | 'history'
  | 'players'
  | 'lab'
  | 'check'
  | 'settings'
  | 'import'
  | 'export'
  | 'print'
  | 'howToPlay'
  | 'manual'
  | 'shortcuts'
  | 'about'

export type Store = 'games' | 'profiles'

export interface Recovery {
  type: 'recovered'
  store: Store
  /** The time of the backup used, or null when there was none. */
  upTo: string | null
  keptAs: string | null
  rescued: number
  /** The players came from a copy that was up to date, and not from a backup. */
  isWhole?: true
  /** The file was sound, but did not match the other store. */
  wasOutdated?: true
  /** It could not be saved, so the files are as they were and its result is only on show. */
  isUnsaved?: true
}

/** Something that happened to the data, which the window tells the user. */
export type Notice =
  | Recovery
  | { type: 'gamesSetAside'; count: number; keptIn: string }
  | { type: 'cannotSave'; message: string }
  | { type: 'backupFailed'; message: string }

/** How far some long work has got. */
export interface Progress {
  done: number
  total: number
  /** For trials, what they have come to so far on each side. */
  tallies?: Tally[]
}

/** The one task that no call of the page's begins. */
export const UPGRADE_TASK = 'upgrade'

/** What main tells the window unasked. Events and answers arrive in the order in which they were sent. */
export type AppEvent =
  | { type: 'menu'; command: MenuCommand }
  | { type: 'changed'; what: Store | 'notices' }
  | { type: 'fileOpened' }
  | { type: 'progress'; taskId: string; progress: Progress }
