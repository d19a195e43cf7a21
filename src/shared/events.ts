import type { Tally } from './experiment'
import type { Simulation } from './lab'

export const REQUEST_CHANNEL = 'mudlark:request'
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

export interface Progress {
  task: 'import' | 'export'
  done: number
  total: number
}

/** What main tells the window unasked. */
export type AppEvent =
  | { type: 'menu'; command: MenuCommand }
  | { type: 'changed'; what: Store | 'notices' }
  | { type: 'fileOpened' }
  | { type: 'progress'; progress: Progress }
  | { type: 'upgrading'; done: number; total: number }
  | { type: 'opening'; gameId: string; done: number; total: number }
  | { type: 'checking'; done: number; total: number }
  | { type: 'simulated'; simulation: Simulation }
  | { type: 'tried'; experimentId: string; tally: Tally }

/** Passes a job's news to the window. False means that the user has asked the job to stop. */
export type Report = (event: AppEvent) => Promise<boolean>

/** Milliseconds between a job's reports. */
export const REPORT_EVERY = 100
