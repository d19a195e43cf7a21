import { item, range } from '@shared/lists'
import type { Game } from '../reading/games'
import type { Ledger } from '../reading/ledger'
import type { Slot } from '../reading/lines'
import { faceOf, isRight, type Turn } from './turns'

export interface Move {
  turn: Turn | undefined
  isForward: boolean
  from: number
}

/** A race just after a die, or about to start. */
export interface Field extends Move {
  /** The turn's number, from 1. */
  count: number
  seat: number
  next: number
  /** False while a chance waits for its second die. */
  hasMoved: boolean
  spaces: number[]
  /** The move that brought the racer to `from`. */
  cameBy?: Move
  /** By seat, its latest move and the step that made it. */
  moves: ((Move & { at: number }) | undefined)[]
}

const isForward = (turn: Turn) => isRight(turn) ?? true

export const rollOf = ({ turn }: Move): number => faceOf(turn?.roll)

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
      moves: seats.map(() => undefined),
    },
    steps: steps.length,
    step({ spaces, moves }, at) {
      const { turn, index, hasMoved } = item(steps, at - 1)
      const { seat } = turn
      const from = item(spaces, seat)
      const move = { turn, isForward: isForward(turn), from, at }
      return {
        turn,
        count: index + 1,
        seat,
        next: turns[index + 1]?.seat ?? seat,
        hasMoved,
        isForward: move.isForward,
        from,
        cameBy: moves[seat],
        moves: hasMoved ? moves.with(seat, move) : moves,
        spaces: hasMoved ? spaces.with(seat, spaceAfter(from, turn)) : spaces,
      }
    },
  }
}
