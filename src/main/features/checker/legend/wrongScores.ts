// Decides whether a column that the rules do not explain is surely a score that has gone wrong.
import { item, sum } from '@shared/lists'
import { valueOf } from '../fields/line'
import type { Deviation, Moment, Sighting, Turn } from '../judge/game'
import { dueAt, firstMiss } from '../judge/replay'
import { isOnBoard, isOwned, mayBeDice, type Column } from './columns'
import type { Match, Matcher } from './matching'
import type { Reader } from './reader'
import { NEARLY_ALL, TELLING_SIGHTINGS } from './weights'

/** The columns as the rules explain them. */
export interface Evidence<T extends Turn, Rules> {
  reader: Reader<T, Rules>
  matcher: Matcher<T, Rules>
  replayWith: (deviations: Deviation<T, Rules>[]) => Moment<T, Rules>[]
  /** The sets of allowed choices that the program may have made. */
  choiceSets: Deviation<T, Rules>[][]
  /** Nothing explains these. */
  open: Column[]
  /** Only a weak meaning explains these. */
  weak: Column[]
  /** The scores that are right, and not all 0. */
  right: Match<T, Rules>[]
}

export const nonZero = (sightings: Sighting[]): Sighting[] =>
  sightings.filter(({ field }) => valueOf(field) !== 0)

const sizeOf = (matches: { sightings: Sighting[] }[]) =>
  sum(matches.map(({ sightings }) => sightings.length))

/** A mistake has effects on every score that is made of the wrong one. */
function affectedBy<T extends Turn, Rules>(
  { meaning }: Match<T, Rules>,
  { reader: { roles }, right }: Evidence<T, Rules>,
) {
  return right.filter((one) => roles.indexOf(one.meaning.role) >= roles.indexOf(meaning.role))
}

/** Each known mistake that would explain more than the rules do, the best first. */
export function mistakesThatFit<T extends Turn, Rules>(evidence: Evidence<T, Rules>) {
  const { reader, matcher, replayWith, choiceSets, open, weak } = evidence
  function tried(mistake: Deviation<T, Rules>, choices: Deviation<T, Rules>[]) {
    const moments = replayWith([...choices, mistake])
    const explained = [...open, ...weak].flatMap((column) => {
      const found = matcher
        .scoresFor(column)
        .find((one) => !firstMiss(one.meaning, one.sightings, moments))
      return found && (!found.meaning.isWeak || open.includes(column)) ? found : []
    })
    const isRuledOut = explained.some((one) =>
      affectedBy(one, evidence).some(({ column }) => !matcher.match(column, moments)),
    )
    const isBeyondChance = ({ column, sightings }: Match<T, Rules>) => {
      const telling = nonZero(sightings).length
      const isCalledOne = reader.isScore(column) || (isOwned(column) && column.isAlone)
      const isNamed = Object.values(reader.meanings).some((meaning) => meaning.isNamed?.(column))
      return isNamed || telling >= (isCalledOne ? 1 : TELLING_SIGHTINGS)
    }
    const sure = explained.filter(
      (one) => matcher.answerOf(one.column) ?? (open.includes(one.column) && isBeyondChance(one)),
    )
    if (explained.length === 0) return []
    const upset = evidence.right.filter(({ column }) => !matcher.match(column, moments))
    const size = sizeOf(explained) - sizeOf(upset)
    return !isRuledOut ? { mistake, choices, moments, explained, sure, size } : []
  }
  return Object.values(open.length + weak.length > 0 ? reader.mistakes : {})
    .flatMap((mistake) => choiceSets.flatMap((choices) => tried(mistake, choices)))
    .sort((a, b) => b.size - a.size)
}

/** Where a running score's error changes. A wrong total stays wrong, which is not another slip. */
function slipsIn<T extends Turn, Rules>(
  { meaning, sightings }: Match<T, Rules>,
  moments: Moment<T, Rules>[],
) {
  const errors = new Map<number, number>()
  return sightings.filter((sighting) => {
    const seat = sighting.owner ?? sighting.when.seat
    const error = valueOf(sighting.field) - Number(dueAt(meaning, sighting, moments))
    const isNew = error !== 0 && error !== errors.get(seat)
    errors.set(seat, error)
    return isNew
  })
}

/** The columns that are surely scores, and wrong in no known way. */
export function scoresThatSlip<T extends Turn, Rules>(evidence: Evidence<T, Rules>) {
  const { reader, matcher, replayWith, choiceSets, open, right } = evidence
  const seemsScore = (column: Column) =>
    matcher.answerOf(column) ?? (reader.isScore(column) || isOnBoard(column))
  const suspects = open.filter((column) => seemsScore(column) || !mayBeDice(column))
  const replays =
    suspects.length > 0
      ? choiceSets.map((choices) => ({ choices, moments: replayWith(choices) }))
      : []
  return suspects.flatMap((column) => {
    const [nearest] = matcher
      .scoresFor(column)
      .filter(({ sightings }) => sightings.every(({ field }) => field.values.length === 1))
      .flatMap((one) =>
        replays.map(({ choices, moments }) => ({
          ...one,
          choices,
          moments,
          slips: slipsIn(one, moments),
        })),
      )
      .sort((a, b) => a.slips.length - b.slips.length)
    if (!nearest?.slips.length) return []
    const { slips, meaning, sightings, moments } = nearest
    const isMostlyRight = 2 * slips.length <= nonZero(sightings).length
    const isAfterSlip = ({ when }: Sighting) => when.index >= item(slips, 0).when.index
    const isRuledOut = affectedBy(nearest, evidence).some((one) => one.sightings.some(isAfterSlip))
    // A score may be printed wrongly now and then, and still be added up rightly.
    const exact = nonZero(sightings).filter((one) => !firstMiss(meaning, [one], moments)).length
    const isNearlyAllRight =
      exact >= Math.max(TELLING_SIGHTINGS, NEARLY_ALL * nonZero(sightings).length)
    const isPlainlyOne =
      (isNearlyAllRight && slips.length < exact) ||
      (meaning.isNamed?.(column) && right.length > 0) ||
      (seemsScore(column) && isMostlyRight && !isRuledOut)
    const isSure = isPlainlyOne && !matcher.fitsAnything(column, moments)
    return isSure || matcher.answerOf(column) ? { ...nearest, isMostlyRight } : []
  })
}
