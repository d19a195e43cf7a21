import type { RaceRules } from '@shared/games/race'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { isOwned, mightBeDice, says, type Column, type Sighting } from '../reading/columns'
import type { Game } from '../reading/games'
import type { Figure, Ledger, Meaning } from '../reading/ledger'
import { firstWords, lastWords } from '../reading/lines'
import { constant, standings } from '../reading/standings'
import { anyOf } from '../reading/vocabulary'
import { blame } from './blame'
import { moving, rollOf, spaceAfter, type Field, type Move } from './field'
import { outcomesOf, type Outcomes } from './outcomes'
import { faceOf, type Turn } from './turns'

const SPACE = 'space|square|position|pos|tile|cell|spot|location|step'
const BEING_ON =
  "(is|are|am|you're|i'm|currently|now|stays?|lands?|landed|remains?|sits|stands)( now)? (on|at)"
const GOING_TO = '(moves?|moved|goes|back|forward|advances|retreats|slides|hops)( on)? to'
const PLACE = new RegExp(`(^| )(${SPACE}|${BEING_ON}|${GOING_TO})( is| number| now| is now)?$`)
const TOTAL = /(^| )(total|score|distance|progress)( is)?( now)?$/
const DISTANCE = anyOf('spaces? squares? steps? places? tiles?')
const HYPOTHETICAL = anyOf('first race finish end goal if would')
const EARLIER = anyOf('from was old previous before start(s|ed|ing)?')
const LATER = anyOf('now new to land\\w*')
const AT_THE_START = anyOf('below behind past beyond than start')
const AT_THE_FINISH = anyOf('reach\\w* pass\\w* past cross\\w* finish end')

const TO_GO = anyOf('to_go (from|to)_(the_)?(finish|end|goal|line|home|win)\\w*')
const LEFT = anyOf('left remain\\w* away')

const isToGo = ({ words }: Column) =>
  TO_GO.test(words) || (LEFT.test(words) && DISTANCE.test(words))
const isSpace = ({ label, unit }: Column) =>
  PLACE.test(label) &&
  !DISTANCE.test(firstWords(unit, 1)) &&
  !HYPOTHETICAL.test(lastWords(label, 4))
const isDestination = (column: Column) => column.words === 'from to' && !mightBeDice(column)
const isRacersTotal = (column: Column) =>
  TOTAL.test(column.label) &&
  !column.unit &&
  !column.closes &&
  isOwned(column) &&
  !mightBeDice(column)
const isLabelled = (column: Column) =>
  isSpace(column) || isDestination(column) || isToGo(column) || isRacersTotal(column)
const isPlain = (column: Column) => !isLabelled(column)
const isNoSpace =
  ({ mayBeSpace }: Outcomes) =>
  (column: Column) =>
    isPlain(column) && !mayBeSpace(column)
const isEarlier = ({ label }: Column) => EARLIER.test(lastWords(label, 3))
const isLater = (column: Column) => isSpace(column) && LATER.test(lastWords(column.label, 4))

const seatOf = ({ seat }: Field, { owner }: Sighting) => owner ?? seat
const spaceOf = (field: Field, sighting: Sighting) => item(field.spaces, seatOf(field, sighting))
const moved = ({ spaces, seat, from }: Field) => item(spaces, seat) - from

const NO_MOVE: Move = { turn: undefined, isForward: true, from: 0 }

const spaceFigure = (rules: RaceRules): Figure<Field> => ({
  expect: spaceOf,
  suits: (column) => !isEarlier(column),
  note: (value) => phrase('race.check.readSpace', { value }),
  proves: ['figures', 'move', 'standing'],
  adopt: (field, sighting, value) => ({
    ...field,
    spaces: field.spaces.with(seatOf(field, sighting), value),
  }),
  blame(field, sighting, value, last) {
    const seat = seatOf(field, sighting)
    const latest = field.moves[seat]
    // Spaces may be shown only once a round.
    const unshown = latest && latest.at > (last?.at ?? 0) ? latest : NO_MOVE
    return blame(seat === field.seat ? field : unshown, rules, value, spaceOf(field, sighting))
  },
})

/** A space told as the way still to go, which may stop at 0. */
function distanceFigure(rules: RaceRules): Figure<Field> {
  const space = spaceFigure(rules)
  const other = (value: number) => rules.spaces - value
  return {
    expect(field, sighting) {
      const toGo = other(spaceOf(field, sighting))
      return faceOf(sighting.slot) === 0 ? Math.max(0, toGo) : toGo
    },
    suits: isToGo,
    note: (value) => space.note(other(value)),
    proves: space.proves,
    adopt: (field, sighting, value) => space.adopt(field, sighting, other(value)),
    blame: (field, sighting, value, last) => space.blame(field, sighting, other(value), last),
  }
}

/** The space that each turn starts from shows every move but the last. */
function startFigures({ turns }: Game<Turn>, rules: RaceRules): Figure<Field>[] {
  const { note } = spaceFigure(rules)
  const proves = ['figures', 'move']
  const isBesideRoll = ({ sightings }: Column) =>
    turns.some(({ roll }) => roll.line === item(sightings, 0).slot.line)
  const beforeRoll: Figure<Field> = {
    note,
    proves,
    expect: ({ from, turn }, { slot }) =>
      slot.line === turn?.roll.line && slot.index < turn.roll.index ? from : undefined,
    suits: (column) => isSpace(column) && !column.closes && !column.isAlone && isBesideRoll(column),
    adopt(field, _, from) {
      const { turn, seat, spaces, hasMoved } = field
      const space = turn && hasMoved ? spaceAfter(from, turn) : from
      return { ...field, from, spaces: spaces.with(seat, space) }
    },
    blame: ({ cameBy, from }, _, value) => blame(cameBy ?? NO_MOVE, rules, value, from),
  }
  const beforeTurn: Figure<Field> = {
    note,
    proves,
    expect: ({ spaces, next }) => spaces[next],
    suits: (column) => isSpace(column) && column.opens,
    adopt: (field, _, value) => ({ ...field, spaces: field.spaces.with(field.next, value) }),
    blame: ({ moves, spaces, next }, _, value) =>
      blame(moves[next] ?? NO_MOVE, rules, value, item(spaces, next)),
  }
  return [beforeRoll, beforeTurn]
}

/** The dice said again, the length of a move, and the count of turns and rounds. */
const countsOf = (seats: number): Meaning<Field>['expect'][] => [
  rollOf,
  (field) => (field.isForward ? rollOf(field) : -rollOf(field)),
  ({ turn }) => faceOf(turn?.second),
  moved,
  (field) => Math.abs(moved(field)),
  ({ count }) => count,
  ({ count }) => Math.ceil(count / seats),
  ({ count }) => Math.ceil((count + 1) / seats),
  () => 3,
  () => 6,
]

/** Spaces from another moment, or that a racer would have reached. */
const excusesOf = (rules: RaceRules, outcomes: Outcomes): Meaning<Field>[] => [
  {
    expect: ({ from }) => from,
    suits: (column) =>
      (!column.closes || !column.isAlone) && !isLater(column) && !outcomes.endsChance(column),
  },
  { expect: ({ spaces, next }) => spaces[next], suits: ({ opens }) => opens },
  { expect: (field) => field.from + rollOf(field), suits: isNoSpace(outcomes) },
  { expect: (field) => field.from - rollOf(field), suits: isNoSpace(outcomes) },
  { expect: (field) => Math.max(0, field.from - rollOf(field)), suits: isNoSpace(outcomes) },
  { expect: () => 0, suits: says(AT_THE_START) },
  { expect: () => rules.spaces, suits: says(AT_THE_FINISH) },
]

export function ledgerOf(game: Game<Turn>, rules: RaceRules): Ledger<Field> {
  const outcomes = outcomesOf(game)
  return {
    ...moving(game),
    seats: game.seats.length,
    figures: [spaceFigure(rules), distanceFigure(rules), ...startFigures(game, rules)],
    details: [
      ...countsOf(game.seats.length).map((expect) => ({ expect, suits: isNoSpace(outcomes) })),
      { expect: ({ from }) => from, suits: isEarlier },
      ...standings<Field>(({ spaces }) => spaces, game.seats.length, rules.spaces),
      constant(isPlain),
    ],
    excuses: excusesOf(rules, outcomes),
    lapses: [],
    isLabelled: (column) => isLabelled(column) || outcomes.mayBeSpace(column),
    phaseOf: () => null,
  }
}
