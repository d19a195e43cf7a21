// Where Mudlark ran the program, the dice that were really drawn tell which fields are the rolls.
import type { Field, Line } from '../fields/line'
import type { AnswerTo } from './reader'

/** Another number matches a die 1 time in 6, and so takes it from the true roll that often. */
const MOSTLY = 0.7

/** The dice without those that a field shows, or undefined if it shows others. */
function without(dice: number[], { values }: Field): number[] | undefined {
  const rest = [...dice]
  const strangers = values.filter(
    (value) => !rest.includes(value) || !rest.splice(rest.indexOf(value), 1),
  )
  // A list of every die may show the stuck ones again.
  const isShown = strangers.length === 0 || (rest.length === 0 && values.length > 1)
  return isShown && rest.length < dice.length ? rest : undefined
}

/** The fields among these places that are the first to show some drawn dice. */
function firstToShow(lines: Line[], isCandidate: (field: Field) => boolean) {
  const shown = new Set<Field>()
  let [waiting, unshown] = [[] as number[], 0]
  for (const { drawn = [], fields } of lines) {
    if (drawn.length > 0) [waiting, unshown] = [drawn, unshown + waiting.length]
    for (const field of fields.filter(isCandidate)) {
      const rest = without(waiting, field)
      if (rest) shown.add(field)
      waiting = rest ?? waiting
    }
  }
  return { shown, unshown: unshown + waiting.length }
}

/** Answers that need not be asked for, or undefined if some dice were never shown as drawn. */
export function answersFromDice(lines: Line[]): AnswerTo | undefined {
  const most = lines.reduce((most, { drawn = [] }) => Math.max(most, drawn.length), 0)
  if (most === 0) return undefined
  let latest: number[] = []
  const strays = new Set<string>()
  for (const { drawn = [], fields } of lines) {
    latest = drawn.length > 0 ? drawn : latest
    // A list that is longer than any roll has something else in it, such as a score.
    for (const field of fields)
      if (field.values.length > most || !without(latest, field)) strays.add(field.place)
  }
  const { shown } = firstToShow(lines, ({ place }) => !strays.has(place))
  const byPlace = Map.groupBy(
    lines.flatMap(({ fields }) => fields),
    ({ place }) => place,
  )
  const isRolls = (fields: Field[]) =>
    fields.filter((field) => shown.has(field)).length > MOSTLY * fields.length
  const rolls = new Set(
    byPlace
      .values()
      .filter(isRolls)
      .flatMap((fields) => fields),
  )
  if (firstToShow(lines, (field) => rolls.has(field)).unshown > 0) return undefined
  return (subject) =>
    subject === 'rolls'
      ? 'yes'
      : typeof subject === 'object' && 'values' in subject && rolls.has(subject)
        ? 'roll'
        : undefined
}
