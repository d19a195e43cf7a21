// Cuts an output's turns into games, and finds what is said at the end of each.
import { item, sum } from '@shared/lists'
import type { Line } from '../fields/line'
import { firstLine, lastLine, type Game, type Referee, type Turn } from '../judge/game'
import { remembering } from '../remembering'
import { namesIn, type Players } from './players'
import type { AnswerTo } from './reader'
import { claimsIn } from './results'
import * as words from './words'

export interface Output<T extends Turn> {
  lines: Line[]
  turns: T[]
  players: Players
  answerTo: AnswerTo
}

const nameAt = ({ players }: Output<Turn>, turn: number) => players.takers[turn]?.name ?? ''

function gapAfter({ lines, turns }: Output<Turn>, turn: number): Line[] {
  const next = turns[turn + 1]
  return lines.slice(lastLine(item(turns, turn)).index + 1, next && firstLine(next).index)
}

const runOf = ({ turns }: Output<Turn>, turn: number) => lastLine(item(turns, turn)).run
const endsRun = (output: Output<Turn>, turn: number) =>
  runOf(output, turn) !== runOf(output, turn + 1)

/** The first line, if printing it again starts another game. One player's name heads every turn. */
const titleOf = remembering(({ lines, turns, players }: Output<Turn>): string | undefined => {
  const title = item(lines, 0)
  const headsEveryTurn = lines.filter(({ text }) => text === title.text).length >= turns.length
  const mayBeTitle =
    title !== firstLine(item(turns, 0)) &&
    !words.HEADS_A_TURN.test(title.text) &&
    !namesIn(title, players)[0]
  return mayBeTitle && (!headsEveryTurn || words.OPENS_A_GAME.test(title.text))
    ? title.text
    : undefined
})

/** Whether the lines after a turn name a winner, or say that a game ends or begins. */
export function saysOver(output: Output<Turn>, turn: number, seats: string[]): boolean {
  if (endsRun(output, turn)) return true
  const gap = gapAfter(output, turn)
  const hasResult = claimsIn(gap, output, seats).length > 0
  if (!seats.includes(nameAt(output, turn + 1))) return hasResult && seats.length > 1
  const partsGames = ({ wording, text }: Line) =>
    words.GAME_ENDS.test(wording) || words.NUMBERS_A_GAME.test(text) || text === titleOf(output)
  return hasResult || gap.some(partsGames)
}

/** For each game but the last, the number of turns up to its end. */
function endsWhere(
  output: Output<Turn>,
  isOver: (turn: number, taken: number, seats: string[]) => boolean,
): number[] {
  const ends: number[] = []
  let seats: string[] = []
  for (let turn = 0; turn < output.turns.length - 1; turn++) {
    if (!seats.includes(nameAt(output, turn))) seats.push(nameAt(output, turn))
    if (!isOver(turn, turn + 1 - (ends.at(-1) ?? 0), seats)) continue
    ends.push(turn + 1)
    seats = []
  }
  return ends
}

/** Where the output says that games end. A winner may be named while the round is played out. */
export const endsAsTold = (output: Output<Turn>): number[] =>
  endsWhere(output, (turn, taken, seats) => {
    const due = taken % seats.length
    const isRoundOver = due === 0 || nameAt(output, turn + 1) !== seats[due]
    return (isRoundOver || endsRun(output, turn)) && saysOver(output, turn, seats)
  })

/** One game to a run, where Mudlark ran the program. */
export const endsOfRuns = (output: Output<Turn>): number[] | undefined =>
  runOf(output, 0) === undefined ? undefined : endsWhere(output, (turn) => endsRun(output, turn))

export function endsByTheRules<T extends Turn, Rules>(
  output: Output<T>,
  { arithmetic, length }: Referee<T, Rules>,
  rules: Rules,
): number[] {
  const { rounds = Infinity, goal = Infinity } = length(rules)
  const totals = new Map<string, number>()
  return endsWhere(output, (index, taken, seats) => {
    if (taken === 1) totals.clear()
    const [name, turn] = [nameAt(output, index), item(output.turns, index)]
    const score = sum(turn.rolls.map((_, nth) => arithmetic.gain(turn, nth, rules)))
    totals.set(name, Math.max(0, (totals.get(name) ?? 0) + score))
    if (taken / seats.length < rounds && Math.max(...totals.values()) < goal) return false
    // A first round ends at a name that has been seen before.
    if (taken > seats.length) return taken % seats.length === 0
    return seats.includes(nameAt(output, index + 1)) || saysOver(output, index, seats)
  })
}

/** The lines after a game's last dice, without the next game's opening. */
function closingOf(output: Output<Turn>, last: number, seats: string[]): Line[] {
  const { lines, turns, players } = output
  const gap = gapAfter(output, last)
  if (last === turns.length - 1 || endsRun(output, last))
    return gap.filter(({ run }) => run === runOf(output, last))
  const opening = new Set(lines.slice(0, firstLine(item(turns, 0)).index).map(players.templateOf))
  const result = claimsIn(gap, output, seats)[0]?.line.index ?? -1
  const next = gap.findIndex((line) => line.index > result && opening.has(players.templateOf(line)))
  return next < 0 ? gap : gap.slice(0, next)
}

/** A line that sums a turn up, and does not just count the dice that are left. */
const sumsUp = ({ wording, fields }: Line) =>
  words.TURN_ENDS.test(wording) ||
  fields.some(
    ({ values, label, unit }) =>
      values.length === 1 && !/\b(di[ce]|stuck|left)/.test(unit || label),
  )

function gameOf<T extends Turn>(
  output: Output<T>,
  from: number,
  to: number,
  start: number,
): Game<T> {
  const { lines, players } = output
  const taken = output.turns.slice(from, to)
  const seats = [...new Set(taken.map((_, turn) => nameAt(output, from + turn)))]
  const turns = taken.map((turn, index) => ({
    ...turn,
    seat: seats.indexOf(nameAt(output, from + index)),
    heading: players.takers[from + index]?.line ?? firstLine(turn),
  }))
  const linesOf = (first: Turn, last: Turn) =>
    lines.slice(firstLine(first).index, lastLine(last).index + 1)
  const isNewTo = (earlier: Line[]) => {
    let templates: Set<string> | undefined
    return (line: Line) =>
      !(templates ??= new Set(earlier.map(players.templateOf))).has(players.templateOf(line))
  }

  const closing = closingOf(output, to - 1, seats)
  // What is said of every round is no result. A winner may be named before the last is played out.
  const lastRound = item(turns, turns.length - 1 - ((turns.length - 1) % seats.length))
  const isNew = isNewTo(lines.slice(firstLine(item(turns, 0)).index, firstLine(lastRound).index))
  const claimsAmong = (some: Line[]) =>
    claimsIn(some, output, seats).filter(
      ({ line }) => isNew(line) || players.templateOf(line) === '@',
    )
  const atTheEnd = claimsAmong(closing)
  const claims = atTheEnd.length > 0 ? atTheEnd : claimsAmong(linesOf(lastRound, item(turns, -1)))
  const saysSo = (line: Line) =>
    (words.GAME_ENDS.test(line.wording) || /\bfinal\b/.test(line.wording)) &&
    isNewTo(linesOf(item(turns, 0), item(turns, -1)))(line)
  // A program that was run to its end needs no words to say that the game is over.
  const isWhole = runOf(output, from) !== undefined
  const ending =
    closing.find((line) => claims.some((claim) => claim.line === line) || saysSo(line)) ??
    (isWhole ? (closing.at(-1) ?? lastLine(item(turns, -1))) : undefined)
  const quits = (line: Line) =>
    words.QUITS.test(line.text) &&
    !words.ASKS_TO_REPLAY.test(line.wording) &&
    line.index <= (ending?.index ?? Infinity)

  let isBetweenTurns: ((line: Line) => boolean) | undefined
  function endOfTurn(index: number): Line | undefined {
    isBetweenTurns ??= isNewTo(turns.flatMap((turn) => linesOf(turn, turn)))
    const isLast = index === turns.length - 1
    const after = (isLast ? closing : gapAfter(output, from + index)).filter(isBetweenTurns)
    return after.find(sumsUp) ?? (isLast ? ending : after[0])
  }

  const own = lines.slice(start, (closing.at(-1) ?? lastLine(item(turns, -1))).index + 1)
  return { seats, turns, lines: own, claims, isWhole, ending, quit: closing.find(quits), endOfTurn }
}

export function gamesOf<T extends Turn>(output: Output<T>, ends: number[]): Game<T>[] {
  let start = 0
  return [...ends, output.turns.length].map((to, index) => {
    const game = gameOf(output, ends[index - 1] ?? 0, to, start)
    start += game.lines.length
    return game
  })
}

/** The lines that may give a game's result, the likeliest first. Each is printed only once. */
export function linesOfResult({ lines, turns }: Game, players: Players): Line[] {
  const alike = Map.groupBy(lines, players.templateOf)
  const likelihood = (line: Line) =>
    Number(namesIn(line, players).length === 1) - Number(words.GAME_ENDS.test(line.wording))
  return lines
    .filter(({ index, words }) => index > lastLine(item(turns, -1)).index && words.length > 0)
    .filter((line) => alike.get(players.templateOf(line))?.length === 1)
    .reverse()
    .sort((a, b) => likelihood(b) - likelihood(a))
}
