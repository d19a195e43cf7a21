import { stringify } from 'safe-stable-stringify'
import type { Definition } from './definition'
import { mud, type Mud } from './mud'
import { race, type Race } from './race'

interface Games {
  mud: Mud
  race: Race
}

export const GAMES: { [K in Kind]: Definition<Games[K]> } = { mud, race }

export type Kind = keyof Games
export type RulesOf = { [K in Kind]: Games[K]['rules'] }
export type StateOf = { [K in Kind]: Games[K]['state'] }
export type EventOf = { [K in Kind]: Games[K]['event'] }
export type NeedOf = { [K in Kind]: Games[K]['need'] }
export type Guess<K extends Kind = Kind> = Games[K]['guess']
export type StickerId<K extends Kind = Kind> = Games[K]['sticker']

/** A game with its rules. Indexing by `K` keeps the two in step in generic code. */
export type Variant<K extends Kind = Kind> = { [P in K]: { kind: P; rules: RulesOf[P] } }[K]

export const KINDS = Object.keys(GAMES) as [Kind, ...Kind[]]

export const CLASSIC = Object.fromEntries(
  KINDS.map((kind) => [kind, GAMES[kind].classic]),
) as RulesOf

/** The same text for the same game and rules, whatever the order of their keys at any depth. */
export const variantKey = ({ kind, rules }: { kind: Kind; rules: object }): string =>
  stringify([kind, rules])

/** The game and its rules alone, out of something that has more. */
export const variantOf = ({ kind, rules }: Variant) => ({ kind, rules }) as Variant

const CLASSIC_KEYS = KINDS.map((kind) => variantKey({ kind, rules: CLASSIC[kind] }))

export const isClassic = (variant: Variant): boolean => CLASSIC_KEYS.includes(variantKey(variant))

/** The guess that a computer makes, in a game that has guesses. */
export function computersGuess<K extends Kind>(kind: K, face: number): Guess<K> {
  const guess = GAMES[kind].chooseGuess?.(face)
  if (guess === undefined) throw new Error(`There are no guesses in ${kind}`)
  return guess
}
