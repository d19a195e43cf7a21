// Finds the rolls as the lists whose lengths follow from the dice that stuck.
import type { TurnRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import { areAlike, isWithin, lastWords, valueOf, type Field, type Line } from '../../fields/line'
import type { MudRoll } from '../../judge/mud'
import type { AnswerTo } from '../reader'
import { ROLL_COST } from '../weights'
import { ROLLED } from '../words'
import { COUNTS_DICE, NUMBERED, SAID_OF_A_DIE } from './words'

/** Enough for six players with several wordings each. */
const MOST_PLACES = 40
const DIGITS = { min: 0, max: 9 }

/** The list without the stuck dice, which may be shown as 0. Undefined if it lacks one. */
function without(shown: number[], aside: number[]): number[] | undefined {
  const rest = [...shown]
  for (const face of aside) {
    const at = rest.includes(0) ? rest.indexOf(0) : rest.indexOf(face)
    if (at < 0) return undefined
    rest.splice(at, 1)
  }
  return rest
}

function rollAfter(
  last: MudRoll | undefined,
  fields: Field[],
  rules: TurnRules,
  reprints = false,
): MudRoll {
  const shown = fields.length === 1 ? item(fields, 0).values : fields.map(valueOf)
  const earlier = last?.free.length ? last.aside : []
  const faces = (reprints && shown.length === rules.dice && without(shown, earlier)) || shown
  const stuck = faces.filter((face) => rules.stuckFaces.includes(face))
  const free = faces.filter((face) => !stuck.includes(face))
  const aside = faces.length === rules.dice ? stuck : [...earlier, ...stuck]
  return { fields, line: item(fields, -1).line, faces, free, stuck, aside }
}

export const follows = (
  last: MudRoll | undefined,
  { faces }: MudRoll,
  { dice }: TurnRules,
): boolean => faces.length === (last?.free.length || dice)

/** The lists that a program might print about a roll. */
export const ECHOES: Record<string, (roll: MudRoll) => number[]> = {
  rolled: ({ faces }) => faces,
  free: ({ free }) => free,
  aside: ({ aside }) => aside,
  stuck: ({ stuck }) => stuck,
  all: ({ aside, free }) => [...aside, ...free],
}

/** Whether a field says only what the last roll has shown already. */
function echoes({ values }: Field, last: MudRoll | undefined): boolean {
  if (!last) return false
  const isDetail =
    values.length === 1 && [last.free.length, ...last.faces].includes(item(values, 0))
  return isDetail || Object.values(ECHOES).some((echo) => areAlike(echo(last), values))
}

/** Which places in the output show rolls, and whether they show the stuck dice again. */
interface Style {
  places: Set<string>
  reprints: boolean
}

function follow(fields: Field[], style: Style, rules: TurnRules) {
  const rolls: MudRoll[] = []
  let cost = 0
  for (const field of fields) {
    const last = rolls.at(-1)
    if (style.places.has(field.place)) {
      const next = rollAfter(last, [field], rules, style.reprints)
      rolls.push(next)
      if (!follows(last, next, rules))
        cost += next.faces.length === rules.dice ? ROLL_COST.earlyEnd : ROLL_COST.miscount
      // The stuck dice, listed at the end of a turn, would pass for a whole turn.
      else if (next.faces.length > 2 && echoes(field, last)) cost += ROLL_COST.echoAsRoll
    } else if (!echoes(field, last))
      cost +=
        field.values.length > 1 ? ROLL_COST.list : ROLLED.test(field.label) ? ROLL_COST.toldDie : 0
  }
  const last = rolls.at(-1)
  return { style, rolls, cost: last ? cost + Math.sign(last.free.length) : Infinity }
}

/** The places whose lists are mostly news, and not echoes of the list before. */
function placesWithNews(fields: Field[], rules: TurnRules, reprints: boolean): Set<string> {
  const votes = new Map<string, number>()
  let last: MudRoll | undefined
  for (const field of fields.filter(({ values }) => values.length >= Math.min(2, rules.dice))) {
    const isNews = !echoes(field, last) && (last ?? field.values.length >= rules.dice)
    if (isNews) last = rollAfter(last, [field], rules, reprints)
    votes.set(field.place, (votes.get(field.place) ?? 0) + (isNews ? 1 : -1))
  }
  return new Set(votes.keys().filter((place) => (votes.get(place) ?? 0) >= 0))
}

const isSmall = ({ values }: Field) => values.every((value) => isWithin(value, DIGITS))

/** Each tells a field that is no roll, whatever else its place prints. */
export const NO_ROLLS: Record<string, (field: Field) => boolean> = {
  roundNumber: ({ values, label, isAttached }) =>
    values.length === 1 && isAttached && NUMBERED.test(label),
  countOfDice: ({ values, label, unit }) =>
    values.length === 1 && (COUNTS_DICE.test(unit) || (!label && SAID_OF_A_DIE.test(unit))),
  placeOfDie: ({ label, unit, isAttached }) =>
    isAttached && /\bdi(c?e)$/.test(label) && SAID_OF_A_DIE.test(unit),
  bareScores: (field) => field.values.length > 1 && !field.label && !isSmall(field),
}

/** The fields in places that only ever have small numbers, and those places, the commonest first. */
function candidatesIn(lines: Line[], answerTo: AnswerTo) {
  const tests = Object.values(NO_ROLLS)
  // "5 stuck" is a roll where "3 5 1 stuck" is one.
  const wordsOf = ({ place, unit }: Field) => `${place} ${unit}`
  const ofLists = new Set(
    lines.flatMap(({ fields }) => fields.filter(({ values }) => values.length > 1).map(wordsOf)),
  )
  const isLikeLists = (field: Field) => field.unit !== '' && ofLists.has(wordsOf(field))
  const mayBeRoll = (field: Field) =>
    answerTo(field)
      ? answerTo(field) === 'roll'
      : isLikeLists(field) || !tests.some((test) => test(field))
  const all = lines.flatMap(({ fields }) => fields.filter(mayBeRoll))
  const places = [...Map.groupBy(all, ({ place }) => place)]
    .filter(([, some]) => some.every(isSmall) && some.some(({ values }) => values.some(Boolean)))
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_PLACES)
    .map(([place]) => place)
  const kept = new Set(places)
  return { places, fields: all.filter(({ place, values }) => kept.has(place) && values.length > 0) }
}

/** The ways to read rolls that are printed as lists, from the one whose lengths fit best. */
function* listedRolls(fields: Field[], places: string[], rules: TurnRules, told: Set<string>) {
  type Reading = ReturnType<typeof follow>
  function toggled({ style }: Reading, place: string): Reading | undefined {
    const tried = follow(
      fields,
      { ...style, places: style.places.symmetricDifference(new Set([place])) },
      rules,
    )
    // A count can stand in for a last die now and then, but not every time it is printed.
    const isSound = (roll: MudRoll, at: number) =>
      roll.fields[0]?.place !== place || follows(tried.rolls[at - 1], roll, rules)
    return !told.has(place) && tried.rolls.every(isSound) ? tried : undefined
  }
  const first = (reprints: boolean) =>
    follow(fields, { places: placesWithNews(fields, rules, reprints).union(told), reprints }, rules)
  function settled(reprints: boolean): Reading {
    let best = first(reprints)
    for (let before; best.cost > 0 && best !== before;) {
      before = best
      for (const place of places) {
        const tried = toggled(best, place)
        if (tried && tried.cost < best.cost) best = tried
      }
    }
    return best
  }

  const plain = settled(false)
  const reprinted = plain.cost > 0 ? settled(true) : plain
  const [best, other] = reprinted.cost < plain.cost ? [reprinted, plain] : [plain, reprinted]
  yield best.rolls
  // A turn that ends too soon can look like stuck dice shown again, and the other way round.
  if (reprinted.rolls.some(({ fields, faces }) => faces.length < item(fields, 0).values.length))
    yield other.rolls
  // The best fit may explain a mistake away, by leaving one player's rolls out.
  const whole = first(best.style.reprints)
  if (!whole.style.places.isSubsetOf(best.style.places)) yield whole.rolls
}

/** "You rolled a 3", once for each die. A roll ends with its run of lines, or when it has its dice. */
function* rollsDieByDie(fields: Field[], rules: TurnRules, answerTo: AnswerTo) {
  const ofLists = new Set(
    fields.filter(({ values }) => values.length > 1).map(({ place }) => place),
  )
  const singles = fields.filter(
    (field) => !ofLists.has(field.place) && (answerTo(field) ?? ROLLED.test(field.label)),
  )
  const [dice = []] = [...Map.groupBy(singles, ({ label }) => lastWords(label, 1)).values()].sort(
    (a, b) => b.length - a.length,
  )
  if (dice.length < rules.dice) return
  for (const byCount of [false, true]) {
    const rolls: MudRoll[] = []
    let some: Field[] = []
    dice.forEach((die, at) => {
      const next = dice[at + 1]
      const isWhole = some.push(die) === (rolls.at(-1)?.free.length || rules.dice)
      if (next && !(byCount ? isWhole : next.line.index > die.line.index + 1)) return
      rolls.push(rollAfter(rolls.at(-1), some, rules))
      some = []
    })
    if (rolls[0]?.faces.length === rules.dice) yield rolls
  }
}

export function* rollsIn(
  lines: Line[],
  rules: TurnRules,
  answerTo: AnswerTo,
): Generator<MudRoll[]> {
  const { fields, places } = candidatesIn(lines, answerTo)
  const hasLists = fields.some(({ values }) => values.length >= rules.dice)
  // With no whole roll to start from, only their words can tell which lists are rolls.
  const isTold = (field: Field) =>
    answerTo(field) ?? (!hasLists && field.values.length > 1 && ROLLED.test(field.label))
  const told = new Set(fields.filter(isTold).map(({ place }) => place))
  if (!hasLists) yield* rollsDieByDie(fields, rules, answerTo)
  yield* listedRolls(fields, places, rules, told)
  if (hasLists) yield* rollsDieByDie(fields, rules, answerTo)
}
