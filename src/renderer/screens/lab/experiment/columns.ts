import { item, range, sum } from '@shared/lists'
import { t } from '@shared/messages'
import { isComparison, isInPairs, type ClassExperiment } from '@shared/model/lab'
import { number } from '../../../state/format'
import { roundUp } from '../../../ui/charts/bins'

const MOST_COLUMNS = 32
/** The chart grows by this much for a high result. Any higher goes in the last, open column. */
const STRETCH = 1.25

/** The values from `first` to `last`, which is infinite in the last column. */
export interface Column {
  first: number
  last: number
}

type Shown = Pick<ClassExperiment, 'usual' | 'results' | 'guess' | 'question'>

/** The game's default column width, or wider if the rules would need too many columns. */
export const usualWidth = ({ usual }: Pick<Shown, 'usual'>, gamesOwn: number): number =>
  Math.max(gamesOwn, roundUp((usual.high - usual.low) / MOST_COLUMNS))

/** Columns end at multiples of their width, which leaves 0 on its own. */
export function columnsOf({ usual, results, guess, question }: Shown, width: number): Column[] {
  if (isInPairs({ question })) return range(usual.high + 1).map((first) => ({ first, last: first }))
  const held = results.map(({ value }) => value)
  if (!isComparison({ question }) && guess !== null) held.push(guess)
  const near = held.filter((value) => value <= usual.high * STRETCH)
  const from = Math.ceil(Math.min(usual.low, ...held) / width)
  const to = Math.ceil(Math.max(usual.high, ...near) / width)
  const closed = range(to - from + 1, from).map((column) => ({
    first: Math.max(0, (column - 1) * width + 1),
    last: column * width,
  }))
  return [...closed, { first: to * width + 1, last: Infinity }]
}

export const columnOf = (columns: Column[], value: number): number =>
  columns.findIndex(({ last }) => value <= last)

/** The open column is drawn as if it ended at twice its first value. */
const sizeOf = ({ first, last }: Column) => (last === Infinity ? first : last - first) + 1

/** Where a value stands, in columns from the start of the first. */
export function placeOf(columns: Column[], value: number): number {
  const index = columnOf(columns, value)
  const column = item(columns, index)
  return index + Math.min(1, Math.max(0, (value - column.first + 0.5) / sizeOf(column)))
}

/** The value that stands at such a place. */
export function valueAt(columns: Column[], place: number): number {
  const index = Math.min(columns.length - 1, Math.max(0, Math.floor(place)))
  const column = item(columns, index)
  return Math.min(
    column.last,
    column.first + Math.floor(Math.max(0, place - index) * sizeOf(column)),
  )
}

/** Adds up, for each column, something that is listed by value. */
export const byColumn = (columns: Column[], byValue: number[] = []): number[] =>
  columns.map(({ first, last }) => sum(byValue.slice(first, last + 1)))

export function columnName({ first, last }: Column): string {
  if (last === Infinity) return t('charts.orMore', { value: first })
  return first === last ? number(first) : t('charts.range', { first, last })
}

/** How many dots go side by side in a column, and their size. One result is `unit` high. */
export function packing(room: number, unit: number): { abreast: number; size: number } {
  const sizeWith = (abreast: number) => Math.min(room / abreast, unit * abreast)
  let abreast = 1
  // A single file is easier to count, so it is given up only for much larger dots.
  while (sizeWith(abreast + 1) > sizeWith(abreast) * 1.3) abreast++
  return { abreast, size: sizeWith(abreast) }
}
