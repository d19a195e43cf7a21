import type { MudRules } from '@shared/games/mud'
import { says, type Column } from '../reading/columns'
import type { Meaning } from '../reading/ledger'
import { valueOf } from '../reading/lines'
import { constant, standings } from '../reading/standings'
import { anyOf } from '../reading/vocabulary'
import { isLabelled } from './labels'
import { turnsSoFar, type Tally } from './tally'
import { ECHOES } from './throws'

type Count = (tally: Tally) => number

const isPlain = (column: Column) => !isLabelled(column)
const hasLists = ({ sightings }: Column) => sightings.some(({ slot }) => slot.values.length > 1)

const LISTS = ECHOES.map(
  (echo) =>
    ({ thrown }: Tally) =>
      thrown ? echo(thrown) : [],
)

/** How many dice are thrown, free, stuck and so on. */
function diceCounts({ dice, stuckFaces }: MudRules): Count[] {
  const dueNext: Count = ({ thrown, endsTurn }) => (endsTurn ? dice : (thrown?.free.length ?? 0))
  const lengths = LISTS.map((list) => (tally: Tally) => list(tally).length)
  const ofEachFace = stuckFaces.map(
    (face): Count =>
      ({ thrown }) =>
        thrown?.stuck.filter((one) => one === face).length ?? 0,
  )
  return [...lengths, ...ofEachFace, dueNext, (tally) => dice - dueNext(tally)]
}

/** The number of this throw or round, or of the next, from 1 or 0, and how many rounds are left. */
const progress = ({ turns }: MudRules, seats: number): Meaning<Tally>['expect'][] => [
  ({ nth }) => nth,
  ({ nth, endsTurn }) => (endsTurn ? 1 : nth + 1),
  (_, { at }) => at,
  ({ turn }) => Math.ceil(turn / seats),
  ({ turn }) => Math.ceil((turn + 1) / seats),
  ({ turn }) => Math.floor(turn / seats),
  ({ turn }) => Math.floor((turn - 1) / seats),
  ({ turn }) => turns && turns - Math.floor(turn / seats),
]

const rulesTold = ({ turns, dice, stuckFaces }: MudRules): Meaning<Tally>['expect'][] => [
  ...[turns, dice, stuckFaces, ...stuckFaces].map((value) => () => value),
  ({ thrown }, { slot }) => thrown?.stuck.find((face) => face === valueOf(slot)),
]

const BEST = anyOf('best highest biggest top')
const bestTurn = (tally: Tally) => Math.max(...turnsSoFar(tally).map(({ score }) => score))

/** Dice may be listed by their places on the table. */
const placesOf = (count: Count, { dice }: MudRules): Meaning<Tally> => ({
  expect(tally, { slot: { values } }) {
    const arePlaces = values.every((place) => place <= dice)
    return arePlaces && new Set(values).size === count(tally) ? values : undefined
  },
  suits: hasLists,
})

/** Counts of dice, throws and turns, and the dice themselves said again. */
export function detailsOf(rules: MudRules, seats: number): Meaning<Tally>[] {
  const counts = diceCounts(rules)
  const numbers = [...counts, ...progress(rules, seats), ...rulesTold(rules)]
  return [
    ...LISTS.map((expect) => ({ expect, suits: (one: Column) => hasLists(one) || isPlain(one) })),
    ...numbers.map((expect) => ({ expect, suits: isPlain })),
    ...standings<Tally>(({ totals }) => totals, seats, rules.target),
    { expect: bestTurn, suits: says(BEST) },
    ...counts.map((count) => placesOf(count, rules)),
    constant(isPlain),
  ]
}
