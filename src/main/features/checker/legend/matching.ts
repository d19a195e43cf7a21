// Explains a column by the first meaning that gives every one of its numbers.
import type { Role } from '@shared/model/checker'
import type { Moment, Sighting, Turn } from '../judge/game'
import { firstMiss } from '../judge/replay'
import { remembering } from '../remembering'
import { columnOf, OTHER_OWNERS, type Column } from './columns'
import type { Meaning, Setting } from './reader'

/** A column with a meaning. Its sightings have the owners that this meaning needs. */
export interface Match<T extends Turn, Rules> {
  column: Column
  sightings: Sighting[]
  meaning: Meaning<T, Rules>
}

export function matcherFor<T extends Turn, Rules>({ reader, answerTo }: Setting<T, Rules>) {
  const meanings = Object.values(reader.meanings)
  const scores = meanings.filter(({ proves }) => proves)

  const answerOf = remembering(({ sightings }: Column): Role | undefined => {
    const answer = sightings
      .values()
      .map(({ field }) => answerTo(field))
      .find(Boolean)
    return reader.roles.find((role) => role === answer)
  })

  function allows({ column, meaning }: Match<T, Rules>): boolean {
    const answer = answerOf(column)
    if (meaning.suits?.(column) === false) return false
    if (answer) return answer === meaning.role
    const isNamedOtherwise = (other: Meaning<T, Rules>) =>
      other.role !== meaning.role && other.isNamed?.(column)
    return meaning.sounds?.(column) !== false && !(meaning.isWeak && scores.some(isNamedOtherwise))
  }

  /** Everything that a column might be. A score may be another player's than its line says. */
  const candidatesFor = remembering((column: Column): Match<T, Rules>[] => {
    const otherwise = Object.values(OTHER_OWNERS).map((owners) => owners(column))
    const all = [
      ...meanings.map((meaning) => ({ column, sightings: column.sightings, meaning })),
      ...otherwise.flatMap((sightings) =>
        sightings ? scores.map((meaning) => ({ column, sightings, meaning })) : [],
      ),
    ]
    return [
      ...all.filter(({ meaning }) => !meaning.isWeak),
      ...all.filter(({ meaning }) => meaning.isWeak),
    ]
  })

  const matchUnder = remembering((moments: Moment<T, Rules>[]) =>
    remembering((column: Column) =>
      candidatesFor(column).find(
        (one) => !firstMiss(one.meaning, one.sightings, moments) && allows(one),
      ),
    ),
  )
  const match = (column: Column, moments: Moment<T, Rules>[]) => matchUnder(moments)(column)

  /** One `print` may show the turn's score as it goes, and the total when the turn ends. */
  function parted(column: Column, moments: Moment<T, Rules>[]): Column[] {
    if (match(column, moments)) return [column]
    const phases = Map.groupBy(column.sightings, ({ when }) => when.endsTurn)
    const parts = [phases.get(false), phases.get(true)].flatMap((some) =>
      some ? columnOf(some) : [],
    )
    const [during, after] = parts.map((part) => match(part, moments)?.meaning)
    return during?.proves && after?.proves && !after.isWeak ? parts : [column]
  }

  /** The scores that a column could be meant for, right or wrong. */
  const scoresFor = remembering((column: Column) =>
    candidatesFor(column).filter((one) => one.meaning.proves && allows(one)),
  )

  /** Whether its numbers could be right, if its words were loosely chosen. */
  const fitsAnything = (column: Column, moments: Moment<T, Rules>[]) =>
    candidatesFor(column).some(
      ({ meaning, sightings }) =>
        (meaning.proves ?? meaning.isWeak) &&
        meaning.suits?.(column) !== false &&
        !firstMiss(meaning, sightings, moments),
    )

  return { answerOf, fitsAnything, match, parted, scoresFor }
}

export type Matcher<T extends Turn, Rules> = ReturnType<typeof matcherFor<T, Rules>>
