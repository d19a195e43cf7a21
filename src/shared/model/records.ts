export interface WinsAndLosses {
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
  /** The frame in which a best turn ended. Only a player's record has it. */
  at?: number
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

/**
 * How far a player's wins are above what average luck would bring, in standard deviations. Adding
 * 1 to the variance keeps a single lucky game from topping the table.
 */
export function luckIn({ played, won, expectedWins }: WinsAndLosses): number {
  const variance = played && expectedWins * (1 - expectedWins / played)
  return (won - expectedWins) / Math.sqrt(variance + 1)
}
