import type { Definition, TurnPosition } from './definition'

export interface RaceRules {
  spaces: number
  finish: 'first' | 'furthest'
}

export const RACE_LIMITS = { spaces: { min: 10, max: 50 } }

export type Parity = 'odd' | 'even'

/** The faces that make each guess right. */
export const PARITIES: Record<Parity, number[]> = { odd: [1, 3, 5], even: [2, 4, 6] }

export interface RaceChance {
  roll: number
  ifRight: number
  ifWrong: number
  guess: Parity | null
}

export interface RaceState {
  spaces: number[]
  turn: number
  chance: RaceChance | null
  /** The first seat to have reached the end. */
  firstHome: number | null
}

export type RaceEvent = TurnPosition & { roll: number; from: number } & (
    | { type: 'move'; to: number }
    | { type: 'chance'; ifRight: number; ifWrong: number }
    | { type: 'guess'; guess: Parity }
    | { type: 'verdict'; guess: Parity; face: number; parity: Parity; right: boolean; to: number }
  )

/** All that reaches a goal in this turn: a `sure` roll, or a `lucky` one and then a right guess. */
export type RaceNeed = { goal: 'home' | 'win' | 'lead' | 'draw' } & (
  { by: 'roll'; sure: number[]; lucky: number[] } | { by: 'guess' }
)

const STICKERS = {
  leapfrog: null,
  sharedStone: 'flower',
  bigLeap: 'propeller',
  bigSlide: null,
  backToStart: null,
  doorstep: null,
  threeCalls: 'wizard',
  echo: null,
  crystalBall: null,
} as const

export interface Race {
  rules: RaceRules
  state: RaceState
  event: RaceEvent
  need: RaceNeed
  guess: Parity
  sticker: keyof typeof STICKERS
}

export const race: Definition<Race> = {
  englishTitle: 'Chance Race',
  classic: { spaces: 20, finish: 'first' },
  rulesSchema: ({ z, wholeNumber }) =>
    z.strictObject({
      spaces: wholeNumber(RACE_LIMITS.spaces),
      finish: z.enum(['first', 'furthest']),
    }),
  scoresTurns: false,
  guesses: ['odd', 'even'],
  stickers: STICKERS,
  // Neither guess is better than the other.
  chooseGuess: (face) => (face <= 3 ? 'odd' : 'even'),
}
