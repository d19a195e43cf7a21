import type { Kind } from '../games'
import type { GameListing, UnreadableGame } from './game'

export interface GameFilter {
  kind?: Kind
  /** Passed over when a player is named, since their games are all theirs. */
  groupId?: string
  playerId?: string
  /** Someone else who played. */
  rivalId?: string
  /** Who won alone. */
  winnerId?: string
  finished?: boolean
  starred?: true
  /** Each of its words must be in a player's name or in the note, or be a score. */
  text?: string
  /** ISO 8601. Games started at or after this moment. */
  from?: string
  /** ISO 8601. Games started before this moment. */
  before?: string
}

export const MAX_SEARCH_LENGTH = 100

export const SORTS = ['newest', 'closest', 'comeback', 'highest'] as const
export type Sort = (typeof SORTS)[number]

/** A seat's turn that is worth telling of. `at` is the frame in which it ended. */
export interface Turn {
  seat: number
  points: number
  at: number
}

/** How a game went, in brief. It takes the solver, so it is worked out afterwards and kept. */
export interface Recap {
  /** At moments from the start to the end, each seat's chance of winning in 100. */
  chances: number[][]
  /** The winner's lowest chance, if it fell below half of what it was at the start. */
  comeback: { chance: number; at: number } | null
  bestTurn: Turn | null
  /** The frame before the last turn. */
  lastTurnAt: number
}

/** A row of History. Its recap is missing until that has been worked out. */
export type HistoryGame = GameListing & { recap?: Recap }

export interface GamePage {
  games: HistoryGame[]
  /** The rest of this page. They count in `total`. */
  unreadable: UnreadableGame[]
  total: number
  /** Asks for the next page; null on the last. */
  cursor: string | null
}

/** A game that is worth watching again. */
export interface ShelfGame {
  reason: 'comeback' | 'closest' | 'bestTurn' | 'firstWin' | 'highest' | 'starred'
  game: HistoryGame
  /** Whom it is about. */
  seat: number
  /** The frame to open it at. Without one, it opens at its end. */
  at?: number
  /** Of the best turn, or the highest score. */
  points?: number
}

/** The games that two players both played, and one of them won. */
export interface HeadToHead {
  playerIds: [string, string]
  wins: [number, number]
  /** Who won each of the last ten, the latest last. */
  latestWinners: string[]
  /** How often tossing a coin for each game would leave a gap at least as wide. */
  chance: number
}

/** By how much a seat's score is above the best of the others. */
export const leadOf = (scores: number[], seat: number): number =>
  (scores[seat] ?? 0) - Math.max(...scores.toSpliced(seat, 1))
