import { item, range } from '@shared/lists'
import type { Game } from '../reading/games'
import type { Ledger } from '../reading/ledger'
import type { Slot } from '../reading/lines'
import { faceOf, isRight, type Turn } from './turns'

/** A race just after a die, or about to start. */
export interface Field {
  turn: Turn | undefined
  /** The turn's number, from 1. */
  count: number
  seat: number
  next: number
  /** False while a chance waits for its second die. */
  hasMoved: boolean
  isForward: boolean
  from: number
  spaces: number[]
}

const isForward = (turn: Turn) => isRight(turn) ?? true

export const rollOf = ({ turn }: Field): number => faceOf(turn?.roll)

export const spaceAfter = (from: number, turn: Turn): number =>
  isForward(turn) ? from + faceOf(turn.roll) : Math.max(0, from - faceOf(turn.roll))

export const isStoppedAtStart = (field: Field): boolean =>
  field.hasMoved && !field.isForward && field.from < rollOf(field)

/** The slot that ends each step: a turn's roll, and its second die if it has one. */
export const diceOf = ({ turns }: Game<Turn>): Slot[] =>
  turns.flatMap(({ roll, second }) => (second ? [roll, second] : [roll]))

/** How each die of a race changes its field. */
export function moving({
  turns,
  seats,
}: Game<Turn>): Pick<Ledger<Field>, 'start' | 'steps' | 'step'> {
  const steps = turns.flatMap((turn, index) =>
    (turn.second ? [false, true] : [true]).map((hasMoved) => ({ turn, index, hasMoved })),
  )
  return {
    start: {
      turn: undefined,
      count: 0,
      seat: 0,
      next: 0,
      hasMoved: true,
      isForward: true,
      from: 0,
      spaces: range(seats.length).fill(0),
    },
    steps: steps.length,
    step({ spaces }, at) {
      const { turn, index, hasMoved } = item(steps, at - 1)
      const { seat } = turn
      const from = item(spaces, seat)
      return {
        turn,
        count: index + 1,
        seat,
        next: turns[index + 1]?.seat ?? seat,
        hasMoved,
        isForward: isForward(turn),
        from,
        spaces: hasMoved ? spaces.with(seat, spaceAfter(from, turn)) : spaces,
      }
    },
  }
}
