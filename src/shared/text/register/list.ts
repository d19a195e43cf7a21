// Lays out a register that is a plain list, and not a table.
import { item } from '../../lists'
import { columnsOf, COMMAS, count, filled, hasSpace, SEMICOLONS } from './cells'
import type { Role } from './names'
import * as words from './vocabulary'

const COMMA = new RegExp(`[${COMMAS}${SEMICOLONS}]`)
const AND = /(?:^| )(?:and|&|und|et) /
const CHINESE_NAMES = /^\p{sc=Han}{2,4}(?: \p{sc=Han}{2,4}){2,}$/u
/** As in "Sam Lee (M) 01/03/2016". */
const GENDER_AFTER_NAME = /^(.{1,100}?) \(?(\p{L}{1,9})\)?( \p{Nd}[\p{Nd}./-]{5,9})?$/u

function partsOf(cell: string): string[] {
  if (CHINESE_NAMES.test(cell)) return cell.split(' ')
  const parts = cell.split(COMMA)
  return filled(parts.length > 1 ? [...parts.slice(0, -1), ...item(parts, -1).split(AND)] : parts)
}

/** A list's entries as a table. "Lee, Sam" is one pupil among others like it, and two among first names. */
export function asList(lines: string[]): { table: string[][][]; roles: Role[] } {
  const gendered = lines.map((line) => filled(GENDER_AFTER_NAME.exec(line)?.slice(1) ?? []))
  // Genders use two letters at most, so three or more different ones are initials.
  const letters = new Set(gendered.flatMap(([, word]) => (word?.length === 1 ? word : [])))
  // Initials are also what tells two of the same name apart.
  const areAlike = new Set(gendered.map(([name]) => name)).size < new Set(lines).size
  const isGendered =
    !areAlike &&
    letters.size <= 2 &&
    gendered.every(([, word]) => word && words.isGenderOrAnswer(word))
  if (lines.length > 1 && isGendered)
    return {
      table: gendered.map((row) => [row]),
      roles: columnsOf(gendered).map((column) => (column ? 'none' : 'whole')),
    }

  const entries = lines.map(partsOf)
  const pupils = count(entries, (parts) => parts.length === 2 && !parts.every(hasSpace))
  const lists = count(
    entries,
    (parts) => parts.length > 2 || (!parts.some(hasSpace) && parts.length < 2),
  )
  const runsOn = lines.some((line) => line.endsWith(',') || /[，、،]/.test(line))
  const isSurnameFirst = entries.length > 1 && pupils > 2 * lists && !runsOn
  // Longer lists become one column. Pairs keep two, so that the user can mark them as one name.
  if (!isSurnameFirst && entries.some(({ length }) => length > 2))
    return { table: entries.map((parts) => parts.map((part) => [part])), roles: ['whole'] }
  const roles = columnsOf(entries).map((column) =>
    !isSurnameFirst ? 'whole' : column === 1 ? 'first' : 'surname',
  )
  return { table: entries.map((parts) => [parts]), roles }
}
