import type { Variant } from '../games'
import type { Plan } from './lab'

export const SHEET_NAMES = [
  'scoreSheet',
  'board',
  'rulesCard',
  'worksheet',
  'review',
  'bracket',
  'classChart',
] as const

export type Sheet = (typeof SHEET_NAMES)[number]

/** `id` is what the sheet is of, if it is of something saved. */
export type SheetRequest = Variant &
  Partial<Pick<Plan, 'question' | 'other'>> & { sheet: Sheet; id?: string }
