export const KINDS = ['mud', 'race'] as const
export type Kind = (typeof KINDS)[number]

export const FACES = [1, 2, 3, 4, 5, 6]

export interface MudRules {
  dice: number
  stuckFaces: number[]
  turns: number
  scoring: 'classic' | 'gentle'
}

export interface RaceRules {
  spaces: number
  finish: 'first' | 'furthest'
}

export interface RulesOf {
  mud: MudRules
  race: RaceRules
}

/** A game with its rules. Indexing by `K` keeps the two in step in generic code. */
export type Variant<K extends Kind = Kind> = { [P in K]: { kind: P; rules: RulesOf[P] } }[K]

export const LIMITS = {
  seats: { min: 2, max: 6 },
  dice: { min: 1, max: 10 },
  stuckFaces: { min: 1, max: 3 },
  turns: { min: 1, max: 10 },
  spaces: { min: 10, max: 50 },
} as const

export const CLASSIC: RulesOf = {
  mud: { dice: 5, stuckFaces: [2, 5], turns: 3, scoring: 'classic' },
  race: { spaces: 20, finish: 'first' },
}

export const TITLES: Record<Kind, string> = { mud: 'Stuck in the Mud', race: 'Chance Race' }

/** The same text for the same rules, whatever the order of their keys. */
export const rulesKey = (rules: object): string => JSON.stringify(rules, Object.keys(rules).sort())

export const isClassic = ({ kind, rules }: Variant): boolean =>
  rulesKey(rules) === rulesKey(CLASSIC[kind])
