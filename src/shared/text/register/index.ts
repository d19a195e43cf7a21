import { REGISTER_LIMITS } from '../../model/group'
import { layoutOf, READINGS, type Reading } from './layout'
import { nameOf } from './names'
import { plain, withoutMarkers } from './text'

export type { Reading }
export { clashes, shortened } from './names'

/** Leaves room for titles and headings. */
const MOST_LINES = REGISTER_LIMITS.names + 200
const MOST_CELLS = REGISTER_LIMITS.names * 20

const READ: Record<Reading, (parts: string[]) => string[][]> = {
  swapped: (parts) => [[...parts.slice(1, 2), ...parts.slice(0, 1), ...parts.slice(2)]],
  inOrder: (parts) => [parts],
  firstPart: (parts) => [parts.slice(0, 1)],
  lastPart: (parts) => [parts.slice(-1)],
  separate: (parts) => parts.map((part) => [part]),
}

export interface Register {
  /** The ways in which it can be read, the likeliest first. */
  readings: [Reading, ...Reading[]]
  /** In full, and in order. */
  names: (reading: Reading) => string[]
  /** What a reading makes of the first entry that is in doubt. */
  example: (reading: Reading) => string[]
  /** The lines that were taken for titles and headings. */
  skipped: string[]
}

/** Reads a register as it was pasted from a list or a spreadsheet. Null if it is too long. */
export function readRegister(pasted: string): Register | null {
  if (pasted.length > REGISTER_LIMITS.characters) return null
  const text = withoutMarkers(plain(pasted))
  if (text.split('\n').length > MOST_LINES) return null
  if (text.split(/[\t,;，；、،؛]/, MOST_CELLS).length === MOST_CELLS) return null

  const { entries, likely, skipped } = layoutOf(text)
  const read = (reading: Reading, some: string[][]) =>
    some.flatMap(READ[reading]).map(nameOf).filter(Boolean)
  if (entries.flatMap(READ[likely]).length > REGISTER_LIMITS.names) return null

  const doubtful = entries.find(({ length }) => length > 1)
  const isPlainList = likely === 'separate' && entries.length === 1 && doubtful?.length !== 2
  const others = doubtful && !isPlainList ? READINGS.filter((other) => other !== likely) : []
  return {
    readings: [likely, ...others],
    names: (reading) => read(reading, entries),
    example: (reading) => read(reading, [doubtful?.slice(0, 3) ?? []]),
    skipped,
  }
}
