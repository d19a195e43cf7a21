import { item } from '@shared/lists'
import { isField, isWithin, lastWords, PIPS, valueOf, type Field, type Line } from '../fields/line'
import type { Moment, Sighting } from '../judge/game'
import { namesIn, type Players } from './players'
import { SMALL_NUMBER, TELLING_SIGHTINGS } from './weights'
import { ASIDE, CORRECTS, COUNTED, COUNTER, COUNTS, JOINS, ROLLED, SUPPOSES } from './words'

/** All that one blank in one `print` showed. Whatever it means, it means it every time. */
export interface Column {
  sightings: Sighting[]
  /** Its first. */
  field: Field
  /** The words around it. */
  words: string
  /** It is printed before the first dice too, so it may look ahead to the next turn. */
  opens: boolean
  /** It is printed only after the last dice. */
  closes: boolean
  /** Its line has no other number. */
  isAlone: boolean
}

export function columnOf(sightings: Sighting[]): Column {
  const { field } = item(sightings, 0)
  const { line, index } = field
  // In "8 for the turn and 20 in all" the words between the numbers are shared out at the "and".
  const label = index > 0 ? item(field.label.split(JOINS), -1) : field.label
  const unit = line.fields[index + 1] ? item(field.unit.split(JOINS), 0) : field.unit
  // In "Turn 1 score: 10" the word before the first number belongs to the second too.
  const isTerse = index > 0 && label.split(' ').length < 3 && !unit
  const lead = isTerse ? lastWords(item(line.fields, 0).label, 1) : ''
  return {
    sightings,
    field,
    words: `${lead} ${label} ${unit}`.trim(),
    opens: sightings.some(({ when }) => when.turnNumber === 0),
    closes: sightings.every(({ when }) => when.endsGame),
    isAlone: line.fields.length === 1,
  }
}

/** Whose each number is: the name before it, unless its line puts names after their numbers. */
function ownersIn(line: Line, players: Players): (string | undefined)[] {
  const { tokens, fields } = line
  function nearestNames(inOrder: Line['tokens']) {
    const names: (string | undefined)[] = []
    let name: string | undefined
    for (const token of inOrder) {
      if (isField(token)) names[token.index] = name
      else name = players.nameOf(token) ?? name
    }
    return names
  }
  // "Ana 27 : 12 Ben"
  const names = namesIn(line, players)
  if (names.length > 1 && names.length === fields.length) return names
  const [previous, next] = [nearestNames(tokens), nearestNames(tokens.toReversed())]
  return fields.map(({ unit, index }) =>
    /(^| )(for|to) /.test(unit)
      ? (next[index] ?? previous[index])
      : (previous[index] ?? next[index]),
  )
}

/** Each tells numbers that claim nothing, by the number and the next in its column. */
export const NO_CLAIMS: Record<string, (one: Sighting, next?: Sighting) => boolean> = {
  supposed: ({ field }) => SUPPOSES.test(field.label),
  takenBack: ({ field, when: { game } }) =>
    valueOf(field) < 0 &&
    CORRECTS.test(game.lines[field.line.index + 1 - item(game.lines, 0).index]?.wording ?? ''),
  countedOut: ({ field, when, owner }, next) =>
    next?.when === when &&
    next.owner === owner &&
    next.field.line.index === field.line.index + 1 &&
    Math.abs(valueOf(next.field) - valueOf(field)) === 1,
}

/** A reading must not come out well by starting after most of the dice. */
export const mayBeEarlierRolls = (sightings: Sighting[]): boolean =>
  sightings.filter(
    ({ field, when }) =>
      when.index === 0 &&
      mayBeFaces(field) &&
      (field.values.length > 1 || ROLLED.test(field.label)),
  ).length >= TELLING_SIGHTINGS

/** The numbers that are not dice, by column. `moments` are those of all the games. */
export function columnsOf(moments: Moment[], players: Players): Column[] {
  const dice = new Set(moments.flatMap(({ roll }) => roll?.fields ?? []))
  const columns = new Map<string, Sighting[]>()
  for (const { game, index } of moments.filter(({ turnNumber }) => turnNumber === 0)) {
    let at = index
    const nextRoll = () => moments[at + 1]?.roll
    for (const line of game.lines) {
      const owners = line.fields.length > 0 && game.seats.length > 1 ? ownersIn(line, players) : []
      for (const field of line.fields) {
        // A line's first roll is known all along that line, and a later one from where it stands.
        const isKnown = (roll = nextRoll()) =>
          roll?.line === line &&
          (item(moments, at).roll?.line !== line || roll.fields.includes(field))
        while (isKnown()) at++
        if (dice.has(field)) continue
        const seat = game.seats.indexOf(owners[field.index] ?? '?')
        const sighting = { field, when: item(moments, at), owner: seat < 0 ? undefined : seat }
        const key = `${field.index} ${players.templateOf(line)}`
        if (!columns.get(key)?.push(sighting)) columns.set(key, [sighting])
      }
    }
  }
  const tests = Object.values(NO_CLAIMS)
  return (
    [...columns.values()]
      .map((all) => all.filter((one, at) => !tests.some((test) => test(one, all[at + 1]))))
      // What is said only before the game, such as its rules, is no claim about it.
      .filter(
        (sightings) => sightings.some(({ when }) => when.turn) || mayBeEarlierRolls(sightings),
      )
      .map(columnOf)
  )
}

/** Each gives a column's numbers to other players than their lines name, where that can be. */
export const OTHER_OWNERS: Record<string, (column: Column) => Sighting[] | undefined> = {
  oneLabelForAll({ sightings }) {
    const [first] = sightings
    const isOneName =
      first?.owner !== undefined && sightings.every(({ owner }) => owner === first.owner)
    return isOneName ? sightings.map(({ field, when }) => ({ field, when })) : undefined
  },
  rowBySeat({ sightings, field: { index, line } }) {
    // A game that is won in its first turn has not shown all of its seats.
    const whole = sightings.filter(({ when }) => when.game.turns.length > 1)
    const seats = whole[0]?.when.game.seats.length ?? 0
    const owner = index - line.fields.length + seats
    const isRow = seats > 1 && line.fields.length >= seats && owner >= 0
    // "Points 9, total 27" has already said what each is.
    const isUnsaid =
      /^(to|vs|and)?$/.test(item(line.fields, -1).label) &&
      whole.every(({ when }) => when.game.seats.length === seats)
    return isRow && isUnsaid ? whole.map((one) => ({ ...one, owner })) : undefined
  },
  listBySeat({ sightings }) {
    const isOfAll = ({ field, when }: Sighting) => field.values.length === when.game.seats.length
    if (!sightings.every(isOfAll) || item(sightings, 0).field.values.length < 2) return undefined
    return sightings.flatMap(({ field, when }) =>
      field.values.map((value, owner) => ({ field: { ...field, values: [value] }, when, owner })),
    )
  },
}

export const says =
  (pattern: RegExp) =>
  ({ words }: Column): boolean =>
    pattern.test(words)

export const isOwned = ({ sightings }: Column): boolean =>
  sightings.every(({ owner }) => owner !== undefined)

/** "Ana: 12", with nothing said of it but whose it is. */
export const isOnBoard = (column: Column): boolean =>
  !mayBeDice(column) &&
  column.sightings.every(
    ({ field, when, owner = NaN }) => field.label === when.game.seats[owner]?.toLowerCase(),
  )

export const isSmall = ({ sightings }: Column): boolean =>
  sightings.every(({ field }) => field.values.every((value) => Math.abs(value) <= SMALL_NUMBER))

/** Words that lead on to another number, as in "71 average 23.7", are that number's. */
export const isAside = ({ field: { label, unit } }: Column): boolean =>
  ASIDE.test(lastWords(label, 4)) || (ASIDE.test(unit) && !unit.endsWith('#'))

/** "Round 2" needs no explaining, however the program counts. */
export const isCounter = ({ field: { label, unit }, sightings }: Column): boolean =>
  COUNTER.test(label) &&
  !/^p(oin)?t/.test(unit) &&
  sightings.every(
    ({ field, when }) =>
      field.isAttached && valueOf(field) <= Math.max(when.index + 1, SMALL_NUMBER),
  )

export const isAllFaces = ({ sightings }: Column): boolean =>
  sightings.every(({ field }) => field.values.every((value) => isWithin(value, PIPS)))

export const mayBeFaces = ({ values, label, unit }: Field): boolean =>
  values.every((value) => isWithin(value, PIPS)) &&
  (values.length > 1 || !(COUNTED.test(unit) || COUNTS.test(label)))

export const mayBeDice = ({ sightings }: Column): boolean =>
  sightings.every(({ field }) => mayBeFaces(field))
