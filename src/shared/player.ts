import type { Group, InGroup } from './group'
import type { Hat } from './hats'

export const ANIMALS = [
  'pig',
  'duck',
  'frog',
  'fox',
  'cat',
  'owl',
  'rabbit',
  'bear',
  'panda',
  'mouse',
] as const
export const TOKENS = [...ANIMALS, 'robot'] as const
export type Token = (typeof TOKENS)[number]

/** Count the pips, add the dice, or keep the running total. */
export const SUM_LEVELS = ['count', 'add', 'total'] as const
export type SumLevel = (typeof SUM_LEVELS)[number]

export const MAX_NAME_LENGTH = 24

/** For transcripts, CSV and files, which stay English. Screens say `common.formerPlayer`. */
export const FORMER_PLAYER = 'Former player'

export interface Player extends InGroup {
  id: string
  name: string
  token: Token
  /** The table plays this profile's turns by itself. */
  computer: boolean
  /** "I'll add it up": the table asks for a sum before it shows it. */
  addsUp: boolean
  /** Which sums. A profile that has never chosen adds the dice. */
  sumLevel?: SumLevel
  hat?: Hat | null
  /** The ids of profiles merged into this one, so that older files still find it. */
  mergedIds: string[]
}

/** Everyone, and the groups that have been given names. */
export interface Roster {
  players: Player[]
  groups: Group[]
}

/** What it takes to make a profile. */
export type Newcomer = Pick<Player, 'name'> &
  Partial<Pick<Player, 'token' | 'computer' | 'addsUp' | 'sumLevel' | 'groupId'>>

export const sumLevelOf = ({
  addsUp,
  sumLevel = 'add',
  computer,
}: Pick<Player, 'addsUp' | 'sumLevel' | 'computer'>): SumLevel | null =>
  addsUp && !computer ? sumLevel : null

/** Turning sums off keeps the level for next time. */
export const askingSums = (sumLevel: SumLevel | null) =>
  sumLevel ? { addsUp: true, sumLevel } : { addsUp: false }

let segmenter: Intl.Segmenter | undefined

/** Characters as people count them: a family emoji or an accented letter is one. */
export function graphemes(text: string): string[] {
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}

/** Equal for names that differ only by case. Upper case first, so that ß meets SS. */
export const nameKey = (name: string): string =>
  name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase()

/** `name` if it is free, or else the first free "name 2", "name 3"… that fits. */
export function freeName(name: string, takenKeys: ReadonlySet<string>): string {
  const letters = graphemes(name)
  let candidate = name
  for (let number = 2; takenKeys.has(nameKey(candidate)); number++) {
    const suffix = ` ${number}`
    const stem = letters.slice(0, MAX_NAME_LENGTH - suffix.length)
    candidate = stem.join('').trimEnd() + suffix
  }
  return candidate
}

export function leastUsedAnimal(players: readonly { token: Token }[]): Token {
  const uses = (animal: Token) => players.filter(({ token }) => token === animal).length
  return ANIMALS.reduce((best, animal) => (uses(animal) < uses(best) ? animal : best))
}

/** Finds who an id means today: its own profile, or the one it was merged into. */
export function currentIds(players: readonly Player[]): Map<string, string> {
  return new Map([
    ...players.flatMap(({ id, mergedIds }) => mergedIds.map((merged) => [merged, id] as const)),
    ...players.map(({ id }) => [id, id] as const),
  ])
}

export function namesById(players: readonly Player[]): (id: string) => string {
  const names = new Map(players.map(({ id, name }) => [id, name]))
  return (id) => names.get(id) ?? FORMER_PLAYER
}

/** Keyed by `nameKey`. */
export const playersByName = (players: readonly Player[]): Map<string, Player> =>
  new Map(players.map((player) => [nameKey(player.name), player]))
