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

function* checkResult(
  { seats, claims, lines }: Game,
  winningSeats: number[],
  isResultDue: boolean,
): Generator<Note> {
  const winners = winningSeats.map((seat) => item(seats, seat))
  const isDraw = winners.length > 1
  if (claims.length === 0)
    return yield isResultDue
      ? note(
          'fault',
          lines.at(-1),
          'winner',
          phrase('check.fault.noResult', { isDraw, names: { allOf: winners } }),
        )
      : note('doubt', lines.at(-1), 'noResult', phrase('check.doubt.noResult'))
  yield* seen('winner', ...(isDraw ? ['draw'] : winningSeats[0] === 0 ? [] : ['laterSeatWins']))

  // A draw may be told by naming each of those who drew.
  const areAllNamed = winners.every((name) => claims.some((claim) => claim.winners.includes(name)))
  const mistaken = claims.find(({ winners: said }) =>
    said.length === 0 ? !isDraw : !areAllNamed || said.some((name) => !winners.includes(name)),
  )
  if (!mistaken) return
  const sort = isDraw ? 'draw' : mistaken.winners.length === 0 ? 'noDraw' : 'other'
  const values = { said: { allOf: mistaken.winners }, names: { allOf: winners }, sort }
  yield note('fault', mistaken.line, 'winner', phrase('check.fault.winner', values))
}

/** Holds one game to its length, and then to its winners. `tellsResults` if other games do. */
export function* checkEnding<T extends Turn, Rules>(
  moments: Moment<T, Rules>[],
  referee: Referee<T, Rules>,
  tellsResults: boolean,
): Generator<Note> {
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

  if (mayBeOneTurn && turns.length === 1 && due > 1 && !quit) return
  if (extra) {
    const { heading } = extra
    const line = heading.index < firstLine(extra).index ? heading : firstLine(extra)
    return yield note('fault', line, code, goesOn)
  }
  if (turns.length === due) yield* seen(code)
  else if (!ending || quit) return yield unfinished(game)
  else if (due - turns.length >= seats.length) return yield note('fault', ending, code, endsSoon)
  else if (reached && mayEndAtGoal)
    yield note('remark', ending, code, phrase('check.remark.roundCutShort', { name }))
  else return yield note('fault', ending, code, phrase('check.fault.roundCutShort', { name }))

  if (seats.length > 1)
    yield* checkResult(game, referee.winners(moments), tellsResults && game.isWhole === true)
}
