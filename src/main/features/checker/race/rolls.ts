import { item } from '@shared/lists'
import { distinct } from '../reading/findings'
import { firstWords, isWithin, lastWords, valueOf, type Line, type Slot } from '../reading/lines'
import { anyOf, COMMON_WORDS, THROWING } from '../reading/vocabulary'

const NOT_A_DIE = anyOf(
  'spaces? squares? steps? places? position tiles? cells? forwards? back(wards?)? moves? moved',
)
const ARRIVING = /\b(to|at|is on|now on)$/
const GETTING = /\b(got|gets)( an?)?$/
const ROLLING = anyOf('rolling throwing')
const LINKING = anyOf('gets? got an? is was shows number')

/** A die, even one that is out by one. */
const FACES = { min: 0, max: 7 }
const MOST_PLACES = 8
const FEWEST_ROLLS = 4

export const isToldMoved = ({ label, unit }: Slot): boolean =>
  ARRIVING.test(label) || NOT_A_DIE.test(`${lastWords(label, 1)} ${firstWords(unit, 1)}`)

/** Whether a number's words call it a die. */
export function isToldRolled(slot: Slot): boolean {
  const { label, unit } = slot
  const near = lastWords(label, 5).split(NOT_A_DIE).at(-1) ?? ''
  const isRolling = ROLLING.test(near) && !unit
  return (THROWING.test(near) || GETTING.test(near) || isRolling) && !isToldMoved(slot)
}

/** The words that say what a number is, without the name among them. */
function placeOf({ index, label }: Slot): string {
  const telling = label
    .split(' ')
    .filter((word) => [THROWING, ROLLING, LINKING].some((words) => words.test(word)))
  const last = lastWords(label, 1)
  return `${index} ${telling.join(' ') || (COMMON_WORDS.has(last) ? last : '')}`
}

/** The numbers that may be the rolls: the places that say so, with one fewer, or any one alone. */
export function* rollsIn(lines: Line[]): Generator<Set<Slot>> {
  const slots = lines.flatMap((line) => line.slots)
  const places = [...Map.groupBy(slots, placeOf).values()]
    .filter((place) => place.every((slot) => isWithin(valueOf(slot) ?? NaN, FACES)))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_PLACES)
  const where = (test: (place: Slot[]) => boolean) =>
    places.flatMap((place, index) => (test(place) ? index : []))
  const told = where((place) => place.every(isToldRolled))
  const butOne = told.map((left) => told.filter((index) => index !== left))
  // The one place that says so may be the second die's, which is the rarer.
  const fewest = told.length === 1 ? item(places, item(told, 0)).length + 1 : 0
  const alone = where(({ length }) => length >= Math.max(fewest, FEWEST_ROLLS))
  for (const way of distinct([told, ...butOne, ...alone.map((index) => [index])]))
    yield new Set(way.flatMap((index) => places[index] ?? []))
}
