import { GAMES, KINDS, type Kind, type StickerId } from '../games'
import type { Phrase } from '../messages/phrase'
import type { Arrival } from './meadow'
import type { Hat } from './player'

export type { StickerId }

/** A sticker in a player's book, with the first game and input that earned it. A finished game is preferred. */
export interface EarnedSticker {
  id: StickerId
  gameId: string
  /** The frame that shows it: the number of inputs so far. */
  at: number
  /** How many games have earned it. */
  times: number
}

/** How many times a sticker is earned before it turns each colour. */
export const MEDALS = { gold: 50, silver: 10 }
export type Medal = keyof typeof MEDALS

export const medalFor = (times: number): Medal | undefined =>
  (['gold', 'silver'] as const).find((medal) => times >= MEDALS[medal])

/** What a finished game leaves its players with. Every list is by seat. */
export interface Ending {
  highlights: Phrase[]
  /** Those that this game earned, and no other finished game has. */
  newStickers: StickerId[][]
  /** Those that this game turned silver or gold. */
  newMedals: { id: StickerId; medal: Medal }[][]
  /** What came to the meadow with the group's latest game. */
  arrival?: Arrival
  /** This game, and today's other finished games between exactly these players. */
  today: { wins: number[]; draws: number }
}

export const stickersOf = <K extends Kind>(kind: K) =>
  Object.keys(GAMES[kind].stickers) as StickerId<K>[]

export const STICKERS: StickerId[] = KINDS.flatMap(stickersOf)

const HAT_OF = Object.fromEntries(
  KINDS.flatMap((kind) => Object.entries(GAMES[kind].stickers)),
) as Record<StickerId, Hat | null>

export const hatUnlockedBy = (id: StickerId): Hat | null => HAT_OF[id]

export const stickersUnlocking = (hat: Hat): StickerId[] =>
  STICKERS.filter((id) => HAT_OF[id] === hat)
