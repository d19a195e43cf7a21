import { item } from '@shared/lists'
import type { Cast, Span } from './cast'
import { claimsIn } from './claims'
import type { Line } from './lines'

/** One game of an output. */
export interface Game<Turn extends Span = Span> {
  cast: Cast
  /** In playing order. One nameless seat if nobody is named. */
  seats: string[]
  turns: (Turn & { seat: number; heading: Line })[]
  lines: Line[]
  /** The lines after its last dice. */
  closing: Line[]
  /** Whether lines of this shape were printed before the last turn was over. */
  isRoutine: (line: Line) => boolean
}

export interface Output<Turn extends Span> {
  lines: Line[]
  turns: Turn[]
  cast: Cast
}

export const nameAt = ({ cast }: Output<Span>, turn: number): string =>
  cast.takers[turn]?.name ?? ''

/** The lines from the one with this index, up to `next` or else to the end. */
export function linesFrom({ lines }: { lines: Line[] }, index: number, next?: Line): Line[] {
  const offset = item(lines, 0).index
  return lines.slice(index - offset, next && next.index - offset)
}

export const gapAfter = (within: Output<Span>, turn: number): Line[] =>
  linesFrom(within, item(within.turns, turn).last.index + 1, within.turns[turn + 1]?.first)

/** The turns from `from` up to `to`, with all the lines that follow them. */
function playOf<Turn extends Span>(output: Output<Turn>, from: number, to: number) {
  const { lines, cast } = output
  const taken = output.turns.slice(from, to)
  const seats = [...new Set(taken.map((_, turn) => nameAt(output, from + turn)))]
  const turns = taken.map((turn, index) => ({
    ...turn,
    seat: seats.indexOf(nameAt(output, from + index)),
    heading: cast.takers[from + index]?.line ?? turn.first,
  }))
  const played = lines.slice(item(turns, 0).first.index, item(turns, -1).last.index + 1)
  let routine: Set<string> | undefined
  const isRoutine = (line: Line) =>
    (routine ??= new Set(played.map(cast.shapeOf))).has(cast.shapeOf(line))
  return { cast, seats, turns, isRoutine, closing: gapAfter(output, to - 1) }
}

/** `ends` has the number of turns up to the end of each game but the last. */
export function gamesOf<Turn extends Span>(output: Output<Turn>, ends: number[]): Game<Turn>[] {
  const { lines, turns, cast } = output
  const opening = new Set(lines.slice(0, item(turns, 0).first.index).map(cast.shapeOf))

  function untilNextOpening(closing: Line[], seats: string[]): Line[] {
    const result = claimsIn(closing, { cast, seats })[0]?.line.index ?? -1
    const next = closing.findIndex((line) => line.index > result && opening.has(cast.shapeOf(line)))
    return next < 0 ? closing : closing.slice(0, next)
  }

  let end = 0
  return [...ends, turns.length].map((to, index) => {
    const play = playOf(output, ends[index - 1] ?? 0, to)
    const closing = to < turns.length ? untilNextOpening(play.closing, play.seats) : play.closing
    const start = end
    end = (closing.at(-1) ?? item(play.turns, -1).last).index + 1
    return { ...play, closing, lines: lines.slice(start, end) }
  })
}
