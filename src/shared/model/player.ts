import { distinctNames } from '../text/names'
import type { Group, InGroup } from './group'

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

/** For transcripts, CSV and files, which stay English. Screens say `common.formerPlayer`. */
export const FORMER_PLAYER = 'Former player'

export interface Player extends InGroup {
  id: string
  name: string
  token: Token
  /** The table plays this profile's turns by itself. */
  computer: boolean
  /** Plays with a class, and is not on its register. */
  guest?: boolean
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
  Partial<Pick<Player, 'token' | 'computer' | 'guest' | 'addsUp' | 'sumLevel' | 'groupId'>>

export const isPupil = ({ computer, guest }: Player): boolean => !computer && !guest

export const sumLevelOf = ({
  addsUp,
  sumLevel = 'add',
  computer,
}: Pick<Player, 'addsUp' | 'sumLevel' | 'computer'>): SumLevel | null =>
  addsUp && !computer ? sumLevel : null

/** Turning sums off keeps the level for next time. */
export const askingSums = (sumLevel: SumLevel | null) =>
  sumLevel ? { addsUp: true, sumLevel } : { addsUp: false }

/** Each call gives the animal that is least used, by these players and by the calls before it. */
export function animalDealer(players: readonly { token: Token }[]): () => Token {
  const tally = new Map<Token, number>()
  const uses = (token: Token) => tally.get(token) ?? 0
  for (const { token } of players) tally.set(token, uses(token) + 1)
  return () => {
    const next = ANIMALS.reduce((best, animal) => (uses(animal) < uses(best) ? animal : best))
    tally.set(next, uses(next) + 1)
    return next
  }
}

export const leastUsedAnimal = (players: readonly { token: Token }[]): Token =>
  animalDealer(players)()

/** Finds who an id means today: its own profile, or the one it was merged into. */
export function currentIds(players: readonly Player[]): Map<string, string> {
  return new Map([
    ...players.flatMap(({ id, mergedIds }) => mergedIds.map((merged) => [merged, id] as const)),
    ...players.map(({ id }) => [id, id] as const),
  ])
}

/** Gives the names in a game's seats. Several deleted players each get a letter, as in the review. */
export function seatNamer(players: readonly Player[]): (seats: string[]) => string[] {
  const names = new Map(players.map(({ id, name }) => [id, name]))
  return (seats) => {
    const former = seats.filter((id) => !names.has(id))
    const letterOf = (id: string) => (former.length > 1 ? ` ${'ABCDEF'[former.indexOf(id)]}` : '')
    return seats.map((id) => names.get(id) ?? FORMER_PLAYER + letterOf(id))
  }
}

const MOST_NAMED = 8

/** For a message: the first few of these names, each once, and how many more there are. */
export function someOf(names: string[]) {
  const distinct = distinctNames(names.map((name) => ({ name }))).map(({ name }) => name)
  const named = distinct.slice(0, MOST_NAMED)
  return { names: { allOf: named }, more: distinct.length - named.length }
}

export const HATS = [
  'party',
  'flower',
  'pirate',
  'wizard',
  'topHat',
  'sunHat',
  'propeller',
] as const
export type Hat = (typeof HATS)[number]
