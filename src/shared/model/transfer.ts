import type { BinItem } from './bin'

export const EXPORT_FORMATS = ['xlsx', 'mudlark', 'csvGames', 'csvThrows'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export interface ExportReport {
  fileName: string
  games: number
  /** A spreadsheet holds none of these three. */
  players: number
  experiments: number
  knockouts: number
  /** Games that could not be read, and so are not in the file. */
  leftOut: number
  /** Likewise, experiments and knockouts. */
  activitiesLeftOut?: number
  /** There were too many for a workbook, which has the results alone. */
  lacksThrows?: true
}

export interface ImportReport {
  fileName: string
  added: number
  /** Games that had gone further in the file, and replaced their own beginning. */
  continued: number
  /** Games that were here already, and gained a star or a note. */
  marked?: number
  /** Notes that were too long to add to a different note here, which was kept. */
  notesLeftOut?: number
  /** Games that were here already, as far or further. */
  skipped: number
  /** Games that differ from the game here with the same id. `examples` has the first few. */
  conflicts: { count: number; examples: { place: number; startedAt: string }[] }
  /** Experiments and knockouts that were new here, or had gone further. */
  activitiesAdded?: number
  /** Experiments and knockouts that differ from the ones here, which were kept. */
  activityConflicts?: number
  playersAdded: number
  /** What had been deleted here. None of it counts as added. */
  broughtBack: BinItem[]
  /** The groups here that the file's players and games went into. */
  groupIds: string[]
  /** Newcomers whose name was taken, with the profile that had it. */
  renamed: { playerId: string; namesakeId: string }[]
  /** Players who are apart in the file and merged here. Bringing one back undoes that. */
  merged: { playerId: string; name: string; intoId: string }[]
}

export const OCCASIONS = ['restore', 'upgrade'] as const
type Occasion = (typeof OCCASIONS)[number]

export interface BackupListing {
  id: string
  madeAt: string
  games: number
  players: number
  /** The names of its classes. */
  groups: string[]
  /** When its latest game began. */
  lastPlayed: string | null
  /** What it was made before, if it is not a routine backup. */
  before: Occasion | null
  /** It is of the data that was here before another folder was copied over this one. */
  isOfOtherData: boolean
}
