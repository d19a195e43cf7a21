import type { Chances } from '@shared/frames'
import { facesOf } from '@shared/game'
import { item } from '@shared/lists'
import { isClassic, variantKey, type Kind, type Variant } from '@shared/games'
import { cached } from './cache'
import { replay, resultOf, type Playable } from './fold'
import { type Feats, type Mode } from './mode'
import { MODES } from './modes'
import { stickersIn, type Earning } from './stickers'

interface SeatSummary extends Feats {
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
  stickers: Earning[]
}

const NO_FEATS: Feats = { turn: null, game: null }

export const openingChances = cached(
  10_000, // Each entry is a few numbers.
  (variant: Variant, seats: number) => `${seats} ${variantKey(variant)}`,
  <K extends Kind>({ kind, rules }: Variant<K>, seats: number): Chances => {
    const mode: Mode<K> = MODES[kind]
    return mode.chances({ rules, seats }, mode.start({ rules, seats }))
  },
)

export function summarise(game: Playable, replayed = replay(game)): Summary {
  const { mode, setup, steps, state } = replayed
  const { winners } = resultOf(replayed)
  const countsForRecords = winners !== null && isClassic(game)

  const faces = game.seats.map(() => [0, 0, 0, 0, 0, 0])
  for (const { before, input } of steps) {
    const counts = item(faces, mode.prompt(setup, before)?.seat ?? 0)
    for (const face of facesOf(input)) counts[face - 1] = item(counts, face - 1) + 1
  }

  const seats = openingChances(game, setup.seats).win.map((expected, seat) => ({
    outcome: winners && outcomeOf(seat, winners),
    expected,
    faces: item(faces, seat),
    ...(countsForRecords ? mode.feats(setup, state, seat) : NO_FEATS),
  }))
  return { finished: winners !== null, seats, stickers: stickersIn(replayed) }
}

export function outcomeOf(seat: number, winners: number[]): 'won' | 'drawn' | 'lost' {
  if (!winners.includes(seat)) return 'lost'
  return winners.length === 1 ? 'won' : 'drawn'
}
