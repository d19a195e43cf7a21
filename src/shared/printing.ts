import * as z from 'zod'
import type { Method } from './contract'
import * as is from './schemas'

const SHEETS = [
  'scoreSheet',
  'board',
  'rulesCard',
  'worksheet',
  'review',
  'bracket',
  'classChart',
] as const
export type Sheet = (typeof SHEETS)[number]

const sheetRequest = is.withVariant({
  sheet: z.enum(SHEETS),
  /** What the sheet is of, if it is of something saved. */
  id: is.id.optional(),
})
export type SheetRequest = z.output<typeof sheetRequest>

export const printRequests = { savePdf: sheetRequest, print: sheetRequest }

export interface PrintReplies {
  savePdf: string | null
  print: 'printed' | 'cancelled' | 'noPrinter'
}

/** All that a sheet may ask of main. None of them changes anything. */
export const SHEET_METHODS: Method[] = [
  'listPlayers',
  'listGroups',
  'systemLocale',
  'getSettings',
  'listNotices',
  'demonstration',
  'exactOutcome',
  'listGames',
  'openGame',
  'luck',
  'openKnockout',
  'openExperiment',
  'blankExperiment',
  'tallyTrials',
]
