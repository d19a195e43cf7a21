import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { firstLine, note, seen } from './game'
import type { Game, Moment, Note, Referee, Turn } from './game'

/** Holds the turns to the order of the seats. Anyone may start. */
export function* checkOrder({ seats, turns }: Game): Generator<Note> {
  if (seats.length > 1) yield* seen('order')
  for (const [index, { seat, heading }] of turns.entries()) {
    const name = item(seats, seat)
    const due = item(seats, ((turns[index - 1]?.seat ?? -1) + 1) % seats.length)
    if (name !== due)
      yield note('fault', heading, 'order', phrase('check.fault.order', { name, due }))
  }
}

export const unfinished = ({ lines, quit }: Game): Note =>
  quit
    ? note('doubt', quit, 'quit', phrase('check.doubt.quit'))
    : note('doubt', lines.at(-1), 'unfinished', phrase('check.doubt.unfinished'))

function checkResult(
  { seats, claims, lines }: Game,
  winningSeats: number[],
  isResultDue: boolean,
): Note[] {
  const winners = winningSeats.map((seat) => item(seats, seat))
  const [isDraw, names] = [winners.length > 1, { allOf: winners }]
  if (claims.length === 0)
    return isResultDue
      ? [note('fault', lines.at(-1), 'winner', phrase('check.fault.noResult', { isDraw, names }))]
      : [note('doubt', lines.at(-1), 'noResult', phrase('check.doubt.noResult'))]
  const met = seen(
    'winner',
    ...(isDraw ? ['draw'] : winningSeats[0] === 0 ? [] : ['laterSeatWins']),
  )

  // A draw may be told by naming each of those who drew.
  const areAllNamed = winners.every((name) => claims.some((claim) => claim.winners.includes(name)))
  const mistaken = claims.find(({ winners: said }) =>
    said.length === 0 ? !isDraw : !areAllNamed || said.some((name) => !winners.includes(name)),
  )
  if (!mistaken) return met
  const sort = isDraw ? 'draw' : mistaken.winners.length === 0 ? 'noDraw' : 'other'
  const values = { said: { allOf: mistaken.winners }, names, sort }
  return [...met, note('fault', mistaken.line, 'winner', phrase('check.fault.winner', values))]
}

/** Holds one game to its length, and then to its winners. `tellsResults` if other games do. */
export function checkEnding<T extends Turn, Rules>(
  moments: Moment<T, Rules>[],
  referee: Referee<T, Rules>,
  tellsResults: boolean,
): Note[] {
  const { game, rules } = item(moments, 0)
  const { seats, turns, ending, quit } = game
  const {
    code,
    rounds,
    goal = Infinity,
    mayEndAtGoal,
    mayBeOneTurn,
    goesOn,
    endsSoon,
  } = referee.length(rules)
  const reached = moments.find(({ totals }) => Math.max(...totals) >= goal)
  const due = seats.length * (rounds ?? Math.ceil((reached?.turnNumber ?? Infinity) / seats.length))
  const extra = turns[due]
  const name = seats[turns.length % seats.length] ?? ''

  if (mayBeOneTurn && turns.length === 1 && due > 1 && !quit) return []
  if (extra) {
    const { heading } = extra
    const line = heading.index < firstLine(extra).index ? heading : firstLine(extra)
    return [note('fault', line, code, goesOn)]
  }
  const isResultDue = tellsResults && game.isWhole === true
  const result = () =>
    seats.length > 1 ? checkResult(game, referee.winners(moments), isResultDue) : []
  if (turns.length === due) return [...seen(code), ...result()]
  if (!ending || quit) return [unfinished(game)]
  if (due - turns.length >= seats.length) return [note('fault', ending, code, endsSoon)]
  return reached && mayEndAtGoal
    ? [note('remark', ending, code, phrase('check.remark.roundCutShort', { name })), ...result()]
    : [note('fault', ending, code, phrase('check.fault.roundCutShort', { name }))]
}
