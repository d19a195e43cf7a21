import { item, range } from '@shared/lists'
import { namesIn, type Span } from './cast'
import { claimsIn, type Claim } from './claims'
import { gapAfter, nameAt, type Game, type Output } from './games'
import type { Line } from './lines'
import { remembering } from './remembering'
import { GAME_ENDS } from './vocabulary'

const HEADS_A_TURN = /turn|round|roll|throw|playing|\b(up|go)\b/i
const NAMES_A_GAME = /\b(welcome|game|mud|race)\b/i
const NUMBERS_A_GAME = /^\W*(game|race|match) #?[2-9]( of \d+)?\W*$/i
const FINAL = /\bfinal\b/

/** A game so far: who has played, and the index of its first turn. */
interface Begun {
  seats: string[]
  from: number
}

/** The number of turns up to the end of each game but the last. */
function endsBy(output: Output<Span>, isOver: (turn: number, game: Begun) => boolean): number[] {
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

const timesTitled = remembering(
  (lines: Line[]) => lines.filter(({ text }) => text === lines[0]?.text).length,
)

function repeatsTitle({ lines, turns, cast }: Output<Span>, { text }: Line): boolean {
  const title = item(lines, 0)
  if (text !== title.text || item(turns, 0).first === title) return false
  // What is printed before every turn may be a lone player's name.
  if (!NAMES_A_GAME.test(text) && timesTitled(lines) >= turns.length) return false
  return text.includes(' ') && !HEADS_A_TURN.test(text) && namesIn(title, cast).length === 0
}

/** Whether the lines after a turn name a winner, or say that the game is over. */
export function saysOver(output: Output<Span>, turn: number, seats: string[]): boolean {
  const gap = gapAfter(output, turn)
  const hasResult = claimsIn(gap, { cast: output.cast, seats }).length > 0
  const isNewcomerNext = !seats.includes(nameAt(output, turn + 1))
  if (isNewcomerNext) return hasResult && seats.length > 1
  const partsGames = (line: Line) =>
    GAME_ENDS.test(line.wording) || NUMBERS_A_GAME.test(line.text) || repeatsTitle(output, line)
  return hasResult || gap.some(partsGames)
}

/** Where the output says that games end. A winner may be named while the round is played out. */
export const endsAsTold = (output: Output<Span>): number[] =>
  endsBy(output, (turn, { seats, from }) => {
    const due = (turn + 1 - from) % seats.length
    return (due === 0 || nameAt(output, turn + 1) !== seats[due]) && saysOver(output, turn, seats)
  })

/** Whether a round's last turn has been taken, where a first round ends at a name seen before. */
function endsRound(output: Output<Span>, turn: number, { seats, from }: Begun): boolean {
  const taken = turn + 1 - from
  if (taken > seats.length) return taken % seats.length === 0
  return seats.includes(nameAt(output, turn + 1)) || saysOver(output, turn, seats)
}

/** Where games end if each turn takes a score to `after`, until a round that `isLast`. */
export function endsByScores<Turn extends Span>(
  output: Output<Turn>,
  after: (score: number, turn: Turn) => number,
  isLast: (best: number, rounds: number) => boolean,
): number[] {
  const scores = new Map<string, number>()
  return endsBy(output, (turn, game) => {
    if (turn === game.from) scores.clear()
    const name = nameAt(output, turn)
    scores.set(name, after(scores.get(name) ?? 0, item(output.turns, turn)))
    const rounds = (turn + 1 - game.from) / game.seats.length
    return isLast(Math.max(...scores.values()), rounds) && endsRound(output, turn, game)
  })
}

/** What is said of the game's result, after what is said of every round's. */
export function resultsOf(game: Game): Claim[] {
  const { turns, seats, closing } = game
  const claims = claimsIn(closing, game)
  const lastsOfRounds = range(Math.ceil(turns.length / seats.length) - 1, 1).map(
    (round) => round * seats.length - 1,
  )
  const counts = lastsOfRounds.map((turn) => claimsIn(gapAfter(game, turn), game).length)
  return counts.length > 0 ? claims.slice(Math.min(...counts)) : claims
}

/** The line that shows that the program took the game to be over, if one does. */
export function lineThatEnds(game: Game): Line | undefined {
  const results = new Set(resultsOf(game).map(({ line }) => line))
  const saysSo = ({ wording }: Line) => GAME_ENDS.test(wording) || FINAL.test(wording)
  return game.closing.find((line) => results.has(line) || (saysSo(line) && !game.isRoutine(line)))
}
