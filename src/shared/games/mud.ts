import type { ZodType } from 'zod'
import type { Definition, TurnPosition } from './definition'

/** How one turn is played. */
export interface TurnRules {
  dice: number
  stuckFaces: number[]
  scoring: 'classic' | 'gentle'
}

export type TargetRules = TurnRules & { target: number; turns?: undefined }

/** A game lasts so many turns each, or until the round in which someone reaches a target. */
export type MudRules = (TurnRules & { turns: number; target?: undefined }) | TargetRules

/** The same turns, in a game of another length. */
export const lasting = (
  { dice, stuckFaces, scoring }: TurnRules,
  length: { turns: number } | { target: number },
): MudRules => ({ dice, stuckFaces, ...length, scoring })

export const MUD_LIMITS = {
  dice: { min: 1, max: 10 },
  stuckFaces: { min: 1, max: 3 },
  turns: { min: 1, max: 10 },
  target: { min: 20, max: 500 },
}

export interface MudState {
  /** How many turns have been finished, counting everyone's. */
  turn: number
  /** By seat, the sum of its finished turns. */
  totals: number[]
  free: number
  /** The running turn's score. */
  points: number
}

export interface MudEvent extends TurnPosition {
  type: 'throw'
  faces: number[]
  /** By die, whether it stuck. */
  stuck: boolean[]
  /** The faces that scored, which add up to `points`. */
  scoring: number[]
  points: number
  turnScore: number
  endsTurn: boolean
}

/** The fewest points that reach a goal in this turn. */
interface MudNeed {
  goal: 'win' | 'lead' | 'target'
  points: number
}

const STICKERS = {
  mudBath: null,
  fiveClean: 'party',
  lastDie: 'pirate',
  allStuck: 'sunHat',
  bigTurn: null,
  longTurn: null,
  comeback: 'topHat',
  staircase: null,
  owlEyes: null,
  fourAlike: null,
  hundred: null,
} as const

export interface Mud {
  rules: MudRules
  state: MudState
  event: MudEvent
  need: MudNeed
  guess: never
  sticker: keyof typeof STICKERS
}

export const mud: Definition<Mud> = {
  englishTitle: 'Stuck in the Mud',
  classic: { dice: 5, stuckFaces: [2, 5], turns: 3, scoring: 'classic' },
  rulesSchema: ({ z, wholeNumber, someFaces, exactlyOne }) =>
    z
      .strictObject({
        dice: wholeNumber(MUD_LIMITS.dice),
        stuckFaces: someFaces(MUD_LIMITS.stuckFaces),
        turns: wholeNumber(MUD_LIMITS.turns).optional(),
        target: wholeNumber(MUD_LIMITS.target).optional(),
        scoring: z.enum(['classic', 'gentle']),
      })
      .check(exactlyOne('turns', 'target')) as ZodType<MudRules>,
  scoresTurns: true,
  guesses: [],
  stickers: STICKERS,
}
