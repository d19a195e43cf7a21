import type { EventOf, Kind, RulesOf } from '@shared/games'
import type { Phrase } from '@shared/messages/phrase'

/** What an output put to the test. */
export interface Exercised {
  seen: Set<string>
  rolls: number[][]
}

export interface Played<K extends Kind> {
  events: EventOf[K][]
  scores: number[]
  winners: number[]
}

/** Something that a right program must handle. */
export interface Case<K extends Kind> {
  code: string
  message: Phrase
  /** A program for one player cannot meet it. */
  needsRivals?: boolean
  /** Without this, an output has met the case if its reader has seen the code. */
  isIn?: (output: Exercised) => boolean
  isForcedBy: (game: Played<K>) => boolean
}

/** The cases that can come up under these rules, but for a draw, which is alike in every game. */
export type Cases<K extends Kind> = (rules: RulesOf[K]) => Case<K>[]
