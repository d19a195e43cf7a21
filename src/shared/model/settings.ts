import type { Language } from '../messages/languages'
import { FIRST_GROUP } from './group'

export const PACES = ['relaxed', 'normal', 'quick', 'instant'] as const
export type Pace = (typeof PACES)[number]

export const THEMES = ['system', 'light', 'dark'] as const

export interface Settings {
  language: Language | 'system'
  pace: Pace
  theme: (typeof THEMES)[number]
  /** From 0 to 1. */
  volume: number
  muted: boolean
  showChances: boolean
  /** Shortcuts that are one letter, which speech input can trigger by accident. */
  letterKeys: boolean
  /** The line that tells a teacher what to do next in a lesson. */
  showGuidance: boolean
  readAloud: boolean
  /** The group that the screens show. It may be one that has gone. */
  groupId: string
}

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  pace: 'normal',
  theme: 'system',
  volume: 0.6,
  muted: false,
  showChances: true,
  letterKeys: true,
  showGuidance: true,
  readAloud: false,
  groupId: FIRST_GROUP,
}
