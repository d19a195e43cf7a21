import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { namesIn, type Cast, type Span } from './cast'
import type { Findings } from './findings'
import { repeatsOpening, wordsOf, type Line } from './lines'
import { claimsIn } from './result'
import { GAME_ENDS } from './vocabulary'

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

const gapAfter = ({ lines, turns }: Output<Span>, turn: number) =>
  lines.slice(item(turns, turn).last.index + 1, turns[turn + 1]?.first.index)

/** The game of these turns. Its lines end where the next game's opening begins. */
function gameOf<Turn extends Span>(output: Output<Turn>, from: number, to: number, start: number) {
  const { lines, cast } = output
  const names = output.turns.slice(from, to).map((_, turn) => nameAt(output, from + turn))
  const seats = [...new Set(names)]
  const turns = output.turns.slice(from, to).map((turn, index) => ({
    ...turn,
    seat: seats.indexOf(item(names, index)),
    heading: cast.takers[from + index]?.line ?? turn.first,
  }))
  const played = lines.slice(item(turns, 0).first.index, item(turns, -1).last.index + 1)
  const routine = new Set(played.map(cast.shapeOf))
  const isRoutine = (line: Line) => routine.has(cast.shapeOf(line))
  const game: Game<Turn> = {
    cast,
    seats,
    turns,
    lines: [],
    closing: gapAfter(output, to - 1),
    isRoutine,
  }

  if (to < output.turns.length) {
    const opening = new Set(lines.slice(0, item(output.turns, 0).first.index).map(cast.shapeOf))
    const result = claimsIn(game.closing, game)[0]?.line.index ?? -1
    const next = game.closing.findIndex(
      (line) => line.index > result && opening.has(cast.shapeOf(line)),
    )
    if (next >= 0) game.closing = game.closing.slice(0, next)
  }
  game.lines = lines.slice(start, (game.closing.at(-1) ?? item(turns, -1).last).index + 1)
  return game
}

/** `ends` has the number of turns up to the end of each game but the last. */
export function gamesOf<Turn extends Span>(output: Output<Turn>, ends: number[]): Game<Turn>[] {
  let start = 0
  return [...ends, output.turns.length].map((to, index) => {
    const game = gameOf(output, ends[index - 1] ?? 0, to, start)
    start += game.lines.length
    return game
  })
}

/** Where games end, by a rule that is told each turn's index, and its game's seats and turns so far. */
export function endsBy(
  output: Output<Span>,
  isOver: (turn: number, game: { seats: string[]; from: number }) => boolean,
): number[] {
  const ends: number[] = []
  let seats: string[] = []
  for (let turn = 0; turn < output.turns.length - 1; turn++) {
    if (!seats.includes(nameAt(output, turn))) seats.push(nameAt(output, turn))
    if (!isOver(turn, { seats, from: ends.at(-1) ?? 0 })) continue
    ends.push(turn + 1)
    seats = []
  }
  return ends
}

/** Whether the lines after a turn name a winner, or say that the game is over. */
export function saysOver(output: Output<Span>, turn: number, seats: string[]): boolean {
  const gap = gapAfter(output, turn)
  const isNew = !seats.includes(nameAt(output, turn + 1))
  const hasResult = claimsIn(gap, { cast: output.cast, seats }).length > 0
  if (isNew) return hasResult && seats.length > 1
  const { text } = item(output.lines, 0)
  const isTitle =
    item(output.turns, 0).first.index > 0 &&
    !/turn|round|roll|throw|playing|\b(up|go)\b/i.test(text) &&
    namesIn(item(output.lines, 0), output.cast).length === 0 &&
    text.split(' ').length > 1
  return (
    hasResult ||
    gap.some((line) => GAME_ENDS.test(wordsOf(line)) || (isTitle && line.text === text))
  )
}

/** Where the output says that games end. A winner may be named while the round is played out. */
export const endsAsTold = (output: Output<Span>): number[] =>
  endsBy(output, (turn, { seats, from }) => {
    const due = (turn + 1 - from) % seats.length
    return (due === 0 || nameAt(output, turn + 1) !== seats[due]) && saysOver(output, turn, seats)
  })

/** Whether the last turn of a round has been taken, where a first round ends at a name seen before. */
export const endsRound = (
  output: Output<Span>,
  turn: number,
  game: { seats: string[]; from: number },
) =>
  (turn + 1 - game.from) % game.seats.length === 0 &&
  (turn + 1 - game.from > game.seats.length ||
    game.seats.includes(nameAt(output, turn + 1)) ||
    saysOver(output, turn, game.seats))

/** Notes whose turn each is, and holds them to the order of the seats. */
export function checkOrder({ seats, turns }: Game, findings: Findings): void {
  findings.games++
  if (seats.length < 2) return
  for (const name of seats) findings.players.add(name)
  findings.seen.add('order')
  turns.forEach(({ seat, heading }, turn) => {
    const name = item(seats, seat)
    findings.note(heading, phrase('check.read.turn', { name }))
    const due = item(seats, ((turns[turn - 1]?.seat ?? -1) + 1) % seats.length)
    if (name !== due) findings.fault(heading, 'order', phrase('check.fault.order', { name, due }))
  })
}

/** The line that shows that the program took the game to be over, if one does. */
export function lineThatEnds(game: Game): Line | undefined {
  const results = new Set(claimsIn(game.closing, game).map(({ line }) => line))
  const fresh = game.closing.filter((line) => results.has(line) || !game.isRoutine(line))
  const ends = (line: Line) => results.has(line) || GAME_ENDS.test(wordsOf(line))
  return fresh.find((line) => ends(line) || /\bfinal\b/.test(wordsOf(line)))
}

const RIVALRY = /\b(wins|winner|won|draw|tie|players|player ?2|opponent|computer)\b/i

/** Several turns with no names may be several players', whom we have failed to tell apart. */
export function doubtSolitude(output: Output<Span>, ends: number[], findings: Findings): void {
  const [first, second] = output.turns
  if (!first || !second) return
  const isRepeat = repeatsOpening(output.lines, first.first)
  const rival = output.lines.find((line) => !isRepeat(line) && RIVALRY.test(line.text))
  const isEarly = findings.faults.some(({ line }) => line !== null && line < second.first.number)
  if (rival) findings.doubt(rival, 'noNames', phrase('check.doubt.noNames'), !isEarly)
  // With no winner to end it, a game that is too long looks like two.
  const untold = ends.find((end) => !saysOver(output, end - 1, ['']))
  if (untold)
    findings.doubt(item(output.turns, untold).first, 'newGame', phrase('check.doubt.newGame'))
}
