import {
  followsAside,
  isNobodys,
  isOwned,
  mightBeDice,
  type Column,
  type Sighting,
} from './columns'
import { explains, suits, type Blame, type Figure, type Ledger } from './ledger'
import { valueOf, type Line } from './lines'

interface Adoption<State> {
  sighting: Sighting
  last: Sighting | undefined
  figure: Figure<State>
}

/** A game as the program has it: by the rules, but going on from the numbers that were adopted. */
export interface Account<State> {
  adoptions: Adoption<State>[]
  states: State[]
  /** The adopted numbers that the rules would not have given. */
  rejected: Map<Sighting, Blame>
}

export function accountOf<State>(
  ledger: Ledger<State>,
  adoptions: Adoption<State>[],
): Account<State> {
  const byStep = Map.groupBy(adoptions, ({ sighting }) => sighting.at)
  const states = [ledger.start]
  const rejected = new Map<Sighting, Blame>()
  for (let at = 1, state = ledger.start; at <= ledger.steps; at++) {
    state = ledger.step(state, at)
    for (const { sighting, last, figure } of byStep.get(at) ?? []) {
      const value = valueOf(sighting.slot)
      if (value === undefined || value === figure.expect(state, sighting)) continue
      rejected.set(sighting, figure.blame(state, sighting, value, last))
      state = figure.adopt(state, sighting, value)
    }
    states.push(state)
  }
  return { adoptions, states, rejected }
}

/** A column taken for a figure, though not all of it is right. */
export interface Attempt<State> {
  figure: Figure<State>
  account: Account<State>
  rejected: (Blame & { line: Line; sighting: Sighting })[]
  /** How many of the rejected are no usual mistake. */
  strange: number
}

const inPrintedOrder = <State>(a: Adoption<State>, b: Adoption<State>) =>
  a.sighting.slot.line.index - b.sighting.slot.line.index

function attempt<State>(
  ledger: Ledger<State>,
  { adoptions }: Account<State>,
  { sightings }: Column,
  figure: Figure<State>,
): Attempt<State> {
  const latest = new Map<Sighting['owner'], Sighting>()
  const more = sightings.map((sighting) => {
    const last = latest.get(sighting.owner)
    latest.set(sighting.owner, sighting)
    return { sighting, last, figure }
  })
  const account = accountOf(ledger, adoptions.concat(more).sort(inPrintedOrder))
  const rejected = sightings.flatMap((sighting) => {
    const blame = account.rejected.get(sighting)
    return blame ? { line: sighting.slot.line, sighting, ...blame } : []
  })
  return { figure, account, rejected, strange: rejected.filter(({ isKnown }) => !isKnown).length }
}

const costOf = <State>({ strange, rejected }: Attempt<State>) => 2 * strange + rejected.length

/** Too much of it is right, or wrong in a usual way, for that to be chance. */
function mostlyFits(column: Column, strange: number): boolean {
  const telling = column.sightings.filter(({ slot }) => valueOf(slot) !== 0).length
  return telling - strange >= Math.max(3, 0.7 * telling) && !mightBeDice(column)
}

const STANDINGS = /^(leaderboard|scoreboard|standing|(current |total )?(score|total|position))s?$/
const FINAL_STANDINGS = /^final( score| total| position)?s?$/
const MOST_WINS = 10

/** A board after the game may be of a series, and one with small numbers may count wins. */
const isScoreboard = ({ heading = '', closes, sightings }: Column) =>
  (closes ? FINAL_STANDINGS : STANDINGS).test(heading) &&
  sightings.some(({ slot }) => slot.line.slots.some((one) => (valueOf(one) ?? 0) > MOST_WINS))

function mayBeAtFault<State>(ledger: Ledger<State>, { states }: Account<State>, column: Column) {
  const { sightings, closes, isAlone } = column
  // A last number that is given to none of several players need not be the last one's.
  if (ledger.seats > 1 && closes && isAlone && isNobodys(column)) return false
  if (sightings.some(({ slot }) => slot.values.length !== 1) || followsAside(column)) return false
  return !ledger.lapses.some((lapse) => explains(lapse, column, states))
}

/** The figure that a column comes nearest to, if it can be trusted to be one. */
export function nearestFigure<State>(
  ledger: Ledger<State>,
  account: Account<State>,
  column: Column,
): Attempt<State> | undefined {
  if (!mayBeAtFault(ledger, account, column)) return undefined
  const suited = ledger.figures.filter((figure) => suits(figure, column))
  // Figures that differ only in the columns that they suit would come to the same.
  const [best] = Map.groupBy(suited, ({ expect }) => expect)
    .values()
    .flatMap((alike) => alike.slice(0, 1))
    .map((figure) => attempt(ledger, account, column, figure))
    .toArray()
    .sort((a, b) => costOf(a) - costOf(b))
  if (!best) return undefined
  const isPlayersOwn =
    isOwned(column) && ((column.isAlone && best.strange === 0) || isScoreboard(column))
  const isTrusted = ledger.isLabelled(column) || isPlayersOwn || mostlyFits(column, best.strange)
  return isTrusted ? best : undefined
}
