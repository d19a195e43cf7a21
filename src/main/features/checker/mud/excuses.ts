import { item, sum } from '@shared/lists'
import { isAllZero, type Column, type Sighting } from '../reading/columns'
import type { Game } from '../reading/games'
import type { Meaning } from '../reading/ledger'
import { anyOf } from '../reading/vocabulary'
import { isLabelled, mayBeOfTurn, OF_THE_GAME, OF_THE_TURN } from './labels'
import { scoreCardOf, seatOf, totalOf, turnScoreOf, type Tally } from './tally'
import type { Turn } from './turns'

const EARLIER = anyOf('was had before previous old from to_\\w+_(total|score)')
const SCORING = anyOf('scor\\w* gain\\w* earn\\w* points? pts')
const LOSING = anyOf('los\\w* wast\\w* miss\\w*')

const goesOn = ({ closes }: Column) => !closes
const opens = (column: Column) => column.opens
/** It may be a step on the way to a score, as in "30 + 12 = 42". */
const isWorking = ({ isAlone, opens, words }: Column) => !isAlone || opens || EARLIER.test(words)
const mayBePips = ({ words }: Column) => !SCORING.test(words) || LOSING.test(words)

/** It is the last word on each turn, where a total that leaves that turn out is out of date. */
function sumsUpTurn(column: Column, { turns }: Game<Turn>): boolean {
  let thrown = 0
  const ends = new Set(turns.map(({ throws }) => (thrown += throws.length)))
  const isLast = ({ slot, at }: Sighting) => ends.has(at) && slot === slot.line.slots.at(-1)
  return isLabelled(column) && !EARLIER.test(column.words) && column.sightings.every(isLast)
}

/** A total without the turn that is being played. */
const banked = ({ totals, turnScores, seat }: Tally, whose: number) =>
  item(totals, whose) - (whose === seat ? item(turnScores, seat) : 0)

/** A row of a player's turns and total, of which small numbers may have run together as a list. */
function partOfCard(tally: Tally, sighting: Sighting): number[] {
  const { line, index, values } = sighting.slot
  const from = sum(line.slots.slice(0, index).map((slot) => slot.values.length))
  const row = [...scoreCardOf(tally, sighting), totalOf(tally, sighting)]
  return row.slice(from, from + values.length)
}

/** Scores from another moment or under a loose name, and the plain sum of the dice. */
export const excusesOf = (game: Game<Turn>): Meaning<Tally>[] => [
  { expect: ({ gain }) => gain, suits: (column) => goesOn(column) && !sumsUpTurn(column, game) },
  { expect: turnScoreOf, suits: ({ closes, words }) => !closes && !OF_THE_GAME.test(words) },
  { expect: ({ thrown }) => sum(thrown?.faces ?? []), suits: mayBePips },
  {
    expect: ({ thrown }) => sum(thrown?.free ?? []),
    suits: (column) => mayBePips(column) && !isAllZero(column),
  },
  { expect: ({ totals, seat, gain }) => item(totals, seat) - gain, suits: isWorking },
  {
    expect: ({ turnScores, seat, gain }) => item(turnScores, seat) - gain,
    suits: (column) => isWorking(column) && mayBeOfTurn(column),
  },
  {
    expect: (tally, sighting) => banked(tally, seatOf(tally, sighting)),
    suits: (column) => (isWorking(column) || goesOn(column)) && !sumsUpTurn(column, game),
  },
  {
    expect: (tally, sighting) =>
      tally.endsTurn ? totalOf(tally, sighting) : banked(tally, seatOf(tally, sighting)),
    suits: ({ words }) => !OF_THE_TURN.test(words),
  },
  { expect: scoreCardOf },
  {
    expect: partOfCard,
    suits: (column) => column.closes && !column.isAlone && !isLabelled(column),
  },
  { expect: ({ totals, next }) => totals[next], suits: opens },
  { expect: ({ turnScores, seat, endsTurn }) => (endsTurn ? 0 : turnScores[seat]), suits: opens },
  {
    expect: (tally) => (tally.endsTurn ? tally.totals[tally.next] : banked(tally, tally.seat)),
    suits: opens,
  },
]

/** A total that is out of date may be the one that the turn is about to be added to. */
export const LAPSES: Meaning<Tally>[] = [
  {
    expect: (tally, sighting) => banked(tally, seatOf(tally, sighting)),
    suits: (column) => goesOn(column) && !isAllZero(column),
  },
]
