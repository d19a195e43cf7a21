import { isClassic, variantKey, type Kind, type StickerId, type Variant } from '@shared/games'
import { item } from '@shared/lists'
import type { Chances } from '@shared/model/frames'
import { facesOf } from '@shared/model/game'
import { stickersOf } from '@shared/model/stickers'
import { cached } from './cache'
import { ACHIEVEMENTS, ODDS, RULEBOOKS } from './games'
import { momentsOf, type Moment, type RecordEntries } from './moments'
import { replay, resultOf, type Playable } from './replay'
import type { Replay, Setup } from './rulebook'

interface SeatSummary extends RecordEntries {
  outcome: 'won' | 'drawn' | 'lost' | null
  /** The seat's chance of winning before the first throw. */
  expected: number
  /** How often the seat threw each face, from 1. */
  faces: number[]
}

/** What lists and statistics need to know about a game, without replaying it. */
export interface Summary {
  finished: boolean
  seats: SeatSummary[]
  stickers: StickerInGame[]
}

const NO_ENTRIES: RecordEntries = { turn: null, game: null }

export const openingChances = cached(
  10_000, // Each entry is a few numbers.
  (variant: Variant, seats: number) => `${seats} ${variantKey(variant)}`,
  <K extends Kind>({ kind, rules }: Variant<K>, seats: number): Chances => {
    const setup: Setup<K> = { rules, seats }
    return ODDS[kind].chances(setup, RULEBOOKS[kind].start(setup))
  },
)

export function summarise(game: Playable, replayed = replay(game)): Summary {
  const { rulebook, setup, steps } = replayed
  const { winners } = resultOf(replayed)
  const countsForRecords = winners !== null && isClassic(game)

  const faces = game.seats.map(() => [0, 0, 0, 0, 0, 0])
  for (const { before, input } of steps) {
    const counts = item(faces, rulebook.prompt(setup, before)?.seat ?? 0)
    for (const face of facesOf(input)) counts[face - 1] = item(counts, face - 1) + 1
  }

  const moments = momentsOf(replayed)
  const seats = openingChances(game, setup.seats).win.map((expected, seat) => ({
    outcome: winners && outcomeOf(seat, winners),
    expected,
    faces: item(faces, seat),
    ...(countsForRecords ? entriesOf(replayed, item(moments, seat)) : NO_ENTRIES),
  }))
  return { finished: winners !== null, seats, stickers: stickersIn(replayed, moments) }
}

export function outcomeOf(seat: number, winners: number[]): 'won' | 'drawn' | 'lost' {
  if (!winners.includes(seat)) return 'lost'
  return winners.length === 1 ? 'won' : 'drawn'
}

/** A sticker, and the frame in which a seat first earned it in one game. */
export interface StickerInGame {
  seat: number
  id: StickerId
  at: number
}

export const stickersIn = <K extends Kind>(replayed: Replay<K>, bySeat = momentsOf(replayed)) =>
  bySeat.flatMap((moments, seat) =>
    stickersOf(replayed.kind).flatMap((id): StickerInGame[] => {
      const first = moments.find(ACHIEVEMENTS[replayed.kind].stickers[id])
      return first ? [{ seat, id, at: first.at }] : []
    }),
  )

const entriesOf = <K extends Kind>({ kind }: Replay<K>, moments: Moment<K>[]) =>
  ACHIEVEMENTS[kind].recordEntries(moments)
