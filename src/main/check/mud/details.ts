import type { MudRules } from '@shared/games/mud'
import { item, range, sum } from '@shared/lists'
import type { Meaning } from '../reading/audit'
import type { Column } from '../reading/columns'
import { valueOf } from '../reading/lines'
import { constant, standings } from '../reading/standings'
import { anyOf, COUNTER } from '../reading/vocabulary'
import { OF_THE_TURN, seatOf } from './figures'
import type { Tally } from './ledger'
import { echoesOf } from './throws'

const SCORE = anyOf(`
  scor(es?|ed) points? pts? totals? subtotal gain(s|ed)? earn(s|ed)? bank(s|ed)? so_far in_all
  altogether finish(es|ed)_(on|with) final`)
const HYPOTHETICAL = anyOf('needs? to_go lost loses? best highest by more target')
const OTHER_THINGS = anyOf('rolls throws turns rounds dice die stuck left remaining')

/** Goes by the nearest telling word: "All dice stuck, score 4" is a score, and "Total dice 4" is not. */
export function isLabelled({ sightings }: Column): boolean {
  const { label, unit, isAttached } = item(sightings, 0).slot
  const [near, next] = [label.split(' ').slice(-5).join(' '), unit.split(' ').slice(0, 3).join(' ')]
  if (HYPOTHETICAL.test(`${near} ${next}`)) return false
  if (SCORE.test(next))
    return (
      /^(points?|pts?|in all|so far|altogether|total)\b/.test(next) &&
      !(isAttached && COUNTER.test(label) && !/^p/.test(next))
    )
  if (OTHER_THINGS.test(next.split(' ')[0] ?? '')) return false
  if (isAttached && COUNTER.test(label) && !/(this \w+|(score|total) of)$/.test(label)) return false
  return SCORE.test(near.split(OTHER_THINGS).at(-1) ?? '')
}

const isPlain = (column: Column) => !isLabelled(column)
const isLists = ({ sightings }: Column) => sightings.some(({ slot }) => slot.values.length > 1)

/** Counts of dice, throws and turns, and the dice themselves said again. */
export function detailsOf(rules: MudRules, seats: number): Meaning<Tally>[] {
  const echo = (which: number) => (tally: Tally) =>
    tally.thrown ? echoesOf(tally.thrown, rules)[which] : []
  const freeNext = ({ thrown, endsTurn }: Tally) =>
    endsTurn ? rules.dice : (thrown?.free.length ?? 0)
  const counts: Meaning<Tally>['expect'][] = [
    ...range(6).map((which) => (tally: Tally) => echo(which)(tally)?.length),
    freeNext,
    (tally) => rules.dice - freeNext(tally),
    ({ nth }) => nth,
    ({ nth, endsTurn }) => (endsTurn ? 1 : nth + 1),
    (_, { at }) => at,
    ({ turn }) => Math.ceil(turn / seats),
    ({ turn }) => Math.ceil((turn + 1) / seats),
    ({ turn }) => (rules.turns ?? NaN) - Math.floor(turn / seats),
    () => rules.turns,
    () => rules.dice,
    () => rules.stuckFaces,
    ...rules.stuckFaces.map((face) => () => face),
    ({ thrown }, { slot }) =>
      thrown?.faces.find((face) => face === valueOf(slot) && rules.stuckFaces.includes(face)),
  ]
  // Dice may be listed by their places on the table.
  const places = (count: (tally: Tally) => number | undefined): Meaning<Tally> => ({
    expect: (tally, { slot: { values } }) =>
      new Set(values).size === count(tally) && values.every((place) => place <= rules.dice)
        ? values
        : undefined,
    suits: isLists,
  })
  return [
    ...range(6).map((which) => ({
      expect: echo(which),
      suits: (column: Column) => isPlain(column) || isLists(column),
    })),
    ...counts.map((expect) => ({ expect, suits: isPlain })),
    ...[freeNext, ...[1, 2, 3].map((which) => (tally: Tally) => echo(which)(tally)?.length)].map(
      places,
    ),
    ...standings<Tally>(
      ({ totals }) => totals,
      ({ seat }) => seat,
      seats,
      rules.target,
    ),
    constant(isPlain),
  ]
}

/** Scores from another moment or under a loose name, and the plain sum of the dice. */
export function excusesOf(): Meaning<Tally>[] {
  const own =
    (list: 'totals' | 'turnScores'): Meaning<Tally>['expect'] =>
    (tally, sighting) =>
      item(tally[list], seatOf(tally, sighting))
  const goesOn = ({ closes }: Column) => !closes
  const isWorking = (column: Column) =>
    !column.isAlone || column.opens || /\b(was|had|before|previous|old|from)\b/.test(column.words)
  const isPips = ({ words }: Column) =>
    !/\b(scor|gain|earn)|\b(points?|pts)\b/.test(words) || /\b(los|wast)/.test(words)
  const banked = (tally: Tally, seat: number) =>
    item(tally.totals, seat) - (seat === tally.seat ? item(tally.turnScores, seat) : 0)
  return [
    { expect: ({ gain }) => gain, suits: goesOn },
    {
      expect: own('turnScores'),
      suits: ({ closes, words }) => !closes && !/\b(overall|grand|game)\b/.test(words),
    },
    { expect: ({ thrown }) => sum(thrown?.faces ?? []), suits: isPips },
    { expect: ({ thrown }) => sum(thrown?.free ?? []), suits: isPips },
    { expect: ({ totals, seat, gain }) => item(totals, seat) - gain, suits: isWorking },
    { expect: ({ turnScores, seat, gain }) => item(turnScores, seat) - gain, suits: isWorking },
    {
      expect: (tally, sighting) => banked(tally, seatOf(tally, sighting)),
      suits: (column) => isWorking(column) || goesOn(column),
    },
    {
      expect: (tally, sighting) =>
        tally.endsTurn ? own('totals')(tally, sighting) : banked(tally, seatOf(tally, sighting)),
      suits: ({ words }) => !OF_THE_TURN.test(words),
    },
    { expect: ({ totals, next }) => totals[next], suits: ({ opens }) => opens },
    {
      expect: ({ turnScores, seat, endsTurn }) => (endsTurn ? 0 : turnScores[seat]),
      suits: ({ opens }) => opens,
    },
    {
      expect: (tally) => (tally.endsTurn ? tally.totals[tally.next] : banked(tally, tally.seat)),
      suits: ({ opens }) => opens,
    },
  ]
}
