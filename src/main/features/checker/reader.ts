import type { Kind, RulesOf } from '@shared/games'
import type { Phrase } from '@shared/messages/phrase'
import type { Findings } from './reading/findings'
import type { Line } from './reading/lines'

/** How the output of a program for one game is read. */
export interface Reader<K extends Kind> {
  /** Each gets a tick or a cross, and is the code of its faults. */
  rules: { code: string; name: Phrase }[]
  longestThrow: (rules: RulesOf[K]) => number
  /** Stops short once it has `limit` misfits. */
  read: (lines: Line[], rules: RulesOf[K], limit: number) => Findings
  /** House rules worth trying on an output that breaks these. */
  otherRules: (lines: Line[], rules: RulesOf[K]) => RulesOf[K][]
}
