import type { Definition, Happening } from './definition'

export interface MudRules {
  dice: number
  stuckFaces: number[]
  turns: number
  scoring: 'classic' | 'gentle'
}

export const MUD_LIMITS = {
  dice: { min: 1, max: 10 },
  stuckFaces: { min: 1, max: 3 },
  turns: { min: 1, max: 10 },
}

export interface MudState {
  /** The scores of finished turns, in playing order. */
  card: number[]
  free: number
  /** The running turn's score. */
  points: number
}

export interface MudEvent extends Happening {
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
  call: never
  measure: 'turnScore' | 'gameScore'
  sticker: keyof typeof STICKERS
}

export const mud: Definition<Mud> = {
  englishTitle: 'Stuck in the Mud',
  classic: { dice: 5, stuckFaces: [2, 5], turns: 3, scoring: 'classic' },
  rulesSchema: ({ z, wholeNumber, someFaces }) =>
    z.strictObject({
      dice: wholeNumber(MUD_LIMITS.dice),
      stuckFaces: someFaces(MUD_LIMITS.stuckFaces),
      turns: wholeNumber(MUD_LIMITS.turns),
      scoring: z.enum(['classic', 'gentle']),
    }),
  measures: ['turnScore', 'gameScore'],
  calls: [],
  stickers: STICKERS,
}
