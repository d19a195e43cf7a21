interface WinsAndLosses {
  played: number
  won: number
  drawn: number
  lost: number
  /** The sum of each game's chance of winning before its first throw. */
  expectedWins: number
}

export interface Standing extends WinsAndLosses {
  playerId: string
}

export interface Best {
  value: number
  gameId: string
}

/** Finished games under classic rules only. */
export interface Bests {
  /** The highest turn, in a game whose turns are scored. */
  turn: Best | null
  /** The best whole game, such as the highest total or the fewest turns. */
  game: Best | null
}

export interface Rivalry {
  rivalId: string
  played: number
  won: number
  lost: number
}

export interface TimelinePoint {
  played: number
  won: number
  expectedWins: number
  startedAt: string
}

export interface PlayerRecord extends WinsAndLosses {
  bests: Bests
  longestRun: number
  rivals: Rivalry[]
  timeline: TimelinePoint[]
}

export interface DiceCheck {
  /** By face, from 1. */
  counts: number[]
  total: number
  /** Fair dice keep all six counts in here about 19 times in 20. */
  band: { low: number; high: number }
  chiSquare: number
  /** How often fair dice are at least this uneven. */
  chance: number
  verdict: 'too-few' | 'fair' | 'uneven' | 'very-uneven'
}
