import type { TurnRules } from '@shared/games/mud'
import { areAlike, valueOf, type Slot } from '../reading/lines'

export interface Throw {
  slot: Slot
  /** The dice that were thrown, without any stuck ones that are shown again. */
  faces: number[]
  /** How many were free to be thrown: 0 if the last turn was over. */
  due: number
  /** Every die was thrown, as at the start of a turn. */
  isFresh: boolean
  free: number[]
  stuck: number[]
  /** All that have stuck in this turn. */
  aside: number[]
}

/** The list without the stuck dice, which may be shown as 0. Undefined if it lacks one. */
function without(shown: number[], aside: number[]): number[] | undefined {
  const rest = [...shown]
  for (const face of aside) {
    const at = rest.includes(0) ? rest.indexOf(0) : rest.indexOf(face)
    if (at < 0) return undefined
    rest.splice(at, 1)
  }
  return rest
}

export function throwAfter(
  last: Throw | undefined,
  slot: Slot,
  rules: TurnRules,
  reprints: boolean,
): Throw {
  const due = last?.free.length ?? 0
  const earlier = last && due > 0 ? last.aside : []
  const isWhole = slot.values.length === rules.dice
  const faces = (reprints && isWhole && without(slot.values, earlier)) || slot.values
  const isFresh = faces.length === rules.dice
  const stuck: number[] = []
  const free: number[] = []
  for (const face of faces) (rules.stuckFaces.includes(face) ? stuck : free).push(face)
  return { slot, faces, due, isFresh, free, stuck, aside: isFresh ? stuck : earlier.concat(stuck) }
}

/** The lists that a program might print about a throw. */
export const ECHOES: ((thrown: Throw) => number[])[] = [
  ({ faces }) => faces,
  ({ free }) => free,
  ({ aside }) => aside,
  ({ stuck }) => stuck,
  ({ aside, free }) => aside.concat(free),
  ({ aside, stuck }) => aside.slice(0, aside.length - stuck.length),
]

export const fits = ({ faces, due }: Throw, { dice }: TurnRules): boolean =>
  faces.length === (due || dice)

/** Whether a slot says only what the last throw has shown already. */
export function echoes(slot: Slot, last: Throw | undefined): boolean {
  if (!last) return false
  const value = valueOf(slot) ?? NaN
  const isDetail = value === last.free.length || last.faces.includes(value)
  return isDetail || ECHOES.some((echo) => areAlike(echo(last), slot.values))
}
