// Lays a register out as a table, and proposes what each column holds and which rows are pupils.
import { item, range } from '../../lists'
import type { Role } from './names'
import { rowsOf } from './text'
import * as words from './vocabulary'

export interface Register {
  rows: { cells: string[]; isPupil: boolean }[]
  /** One for each column. */
  roles: Role[]
}

const SEMICOLONS = ';；؛'
const COMMAS = ',，、،'
/** The most lines of titles that are expected above a header. */
const MOST_TITLES = 4
const MOST_COLUMNS = 100

const COMMA = new RegExp(`[${COMMAS}${SEMICOLONS}]`)
const AND = /(?:^| )(?:and|&|und|et) /
const CHINESE_NAMES = /^\p{sc=Han}{2,4}(?: \p{sc=Han}{2,4}){2,}$/u
/** A number, a date, an address or a code. */
const DATA = /^\P{L}*$|^\p{Nd}|^[^ @]+@|\p{L}-?\p{Nd}{3}|\p{Nd}{1,2},? \p{Nd}{4}$/u

/** What only a person has: an address, or a number that is too long for a mark. */
const IDENTIFIERS = [/@/, /\p{Nd}{3}/u]
/** As in "Sam Lee (M) 01/03/2016". */
const GENDER_AFTER_NAME = /^(.{1,100}?) \(?(\p{L}{1,9})\)?( \p{Nd}[\p{Nd}./-]{5,9})?$/u

const filled = (cells: (string | undefined)[]) =>
  cells.map((cell) => cell?.trim() ?? '').filter(Boolean)
const hasSpace = (text: string) => text.includes(' ')
const count = <T>(list: T[], test: (one: T) => boolean) => list.filter(test).length
const isMost = <T>(list: T[], test: (one: T) => boolean) => count(list, test) > list.length / 2
const columnsOf = (rows: string[][]) =>
  range(
    Math.min(
      MOST_COLUMNS,
      rows.reduce((widest, { length }) => Math.max(widest, length), 0),
    ),
  )

function partsOf(cell: string): string[] {
  if (CHINESE_NAMES.test(cell)) return cell.split(' ')
  const parts = cell.split(COMMA)
  return filled(parts.length > 1 ? [...parts.slice(0, -1), ...item(parts, -1).split(AND)] : parts)
}

/** A heading that is repeated heads a second list, beside the first. */
function rolesUnder(headings: string[], rows: string[][]): Role[] {
  const [first, surname, name] = [words.headsFirstNames, words.headsSurnames, words.headsNames].map(
    (heads) => headings.find(heads),
  )
  const hasWholeNames = isMost(rows, (row) => hasSpace(row[headings.indexOf(name ?? '')] ?? ''))
  const roles = new Map<string | undefined, Role>(
    name && !surname && hasWholeNames
      ? [[name, 'whole']]
      : [
          [first ?? name, 'first'],
          [surname ?? name, 'surname'],
        ],
  )
  roles.delete(undefined)
  return columnsOf([headings]).map((column) => {
    const role = roles.get(headings[column])
    return role ? (roles.size === 1 ? 'whole' : role) : 'none'
  })
}

/** For a table with no headings. Undefined if the rows are only a list that runs over several lines. */
function rolesIn(rows: string[][], text: string): Role[] | undefined {
  const cellsIn = (column: number) => filled(rows.map((row) => row[column]))
  const used = columnsOf(rows).filter((column) => cellsIn(column).length > 0)
  const named = used.filter((column) => {
    const cells = cellsIn(column)
    const isData = isMost(cells, (cell) => DATA.test(cell) || words.isTitle(cell))
    return (
      !isData &&
      !cells.every(words.isGenderOrAnswer) &&
      (cells.length < 4 || new Set(cells).size > 1)
    )
  })
  const hasData = named.length < used.length
  const isEven = rows.length > 1 && rows.every(({ length }) => length === rows[0]?.length)
  const isPairs = named.length <= 2 && /;[^ \n]/.test(text) && !text.includes(',')
  const isTable = text.includes('\t')
    ? hasData || (rows.length > 1 && named.length <= 3)
    : (hasData && (isEven || /@|\p{Nd}[./-]\p{Nd}/u.test(text))) || (isEven && isPairs)
  const [left, right] = named
  if (!isTable || left === undefined || (rows.length === 1 && named.length > 2)) return undefined

  const isWhole = (column: number) =>
    isMost(cellsIn(column), (cell) => hasSpace(cell) || /^\p{sc=Han}{3}/u.test(cell))
  const isNumbered = (column: number) =>
    column > 0 && cellsIn(column - 1).every((cell) => /^\p{Nd}+\.?$/u.test(cell))
  const areLists =
    right === undefined || named.every(isNumbered) || (!hasData && named.every(isWhole))
  const parts: Role[] = /\p{L}, \p{L}|^\p{sc=Han}\t/mu.test(text)
    ? ['surname', 'first']
    : ['first', 'surname']
  return columnsOf(rows).map((column) => {
    if (!named.includes(column)) return 'none'
    if (areLists) return 'whole'
    // Among dates and addresses, a third column of words is seldom part of the name.
    return parts[named.indexOf(column)] ?? (hasData ? 'none' : 'surname')
  })
}

/** A row is no pupil's if it lacks two things that most rows have, such as an address and a surname. */
function pupilTest(rows: string[][], roles: Role[]): (row: string[]) => boolean {
  const usual = roles.flatMap((role, column) => {
    const patterns = role === 'none' ? IDENTIFIERS : role === 'whole' ? [] : [/./]
    const has = (pattern: RegExp) => (row: string[]) => pattern.test(row[column] ?? '')
    return patterns.map(has).find((test) => isMost(rows, test)) ?? []
  })
  // A new pupil may have nothing but a name yet.
  const hasBothNames = (row: string[]) =>
    (['first', 'surname'] as const).every((role) => row[roles.indexOf(role)])
  return (row) => hasBothNames(row) || count(usual, (test) => !test(row)) < 2
}

/** A list's entries as a table. "Lee, Sam" is one pupil among others like it, and two among first names. */
function asList(lines: string[]): { table: string[][][]; roles: Role[] } {
  const gendered = lines.map((line) => filled(GENDER_AFTER_NAME.exec(line)?.slice(1) ?? []))
  // Genders use two letters at most, so three or more different ones are initials.
  const letters = new Set(gendered.flatMap(([, word]) => (word?.length === 1 ? word : [])))
  const isGendered =
    letters.size <= 2 && gendered.every(([, word]) => word && words.isGenderOrAnswer(word))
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

const isHeader = (row: string[]) => row.some(words.isHeading)
const isTitle = (row: string[]) => filled(row).length === 1 && words.isTitle(row.join(''))

/** A header shows what divides the cells. Without one, a comma may be inside a name. */
function separatorsOf(text: string): string {
  const top = text
    .split('\n', MOST_TITLES + 1)
    .join('\n')
    .slice(0, 5000)
  const heads = (marks: string) => rowsOf(top, marks).some((row) => row.length > 1 && isHeader(row))
  if (text.includes('\t')) return '\t'
  return [SEMICOLONS, COMMAS].find(heads) ?? (/[;；؛]/.test(text) ? SEMICOLONS : ',')
}

/** Unknown headings still show, as words above columns of numbers. One such word may be "absent". */
const headsData = ([top = [], ...rows]: string[][]) =>
  rows.length > 1 &&
  top.filter(
    (cell, column) => !DATA.test(cell) && rows.every((row) => DATA.test(row[column] || 'a')),
  ).length > 1

/** Where the header is. One far down must be wider than all that is above it, as under a report's preamble. */
function headerIn(rows: string[][]): number {
  const at = rows.slice(0, -1).findIndex(isHeader)
  const width = filled(rows[at] ?? []).length
  const isWidest = rows.slice(0, at).every((row) => filled(row).length < width)
  return width > 1 && (at <= MOST_TITLES || isWidest) ? at : -1
}

/** `text` is plain, and has no list markers. */
export function layoutOf(text: string): Register {
  const separators = separatorsOf(text)
  const all = rowsOf(text, separators)
  const header = headerIn(all)
  const headings = all[header]
  const top = headings ? header : headsData(all) ? 0 : -1
  const isAside = (row: string[], at: number) =>
    at <= top ||
    row.join() === headings?.join() ||
    isTitle(row) ||
    count(row, words.isHeading) >= Math.min(2, filled(row).length)
  const body = all.filter((row, at) => !isAside(row, at))

  const roles = headings ? rolesUnder(headings, body) : rolesIn(body, text)
  if (roles) {
    const isPupil = pupilTest(body, roles)
    return {
      rows: all.map((cells, at) => ({ cells, isPupil: !isAside(cells, at) && isPupil(cells) })),
      roles,
    }
  }

  const isByCell = separators !== ',' || body.flat().some((cell) => cell.includes(','))
  const linesOf = (row: string[]) => (isByCell ? filled(row) : [row.join()])
  const isQuoted = separators === ',' && isByCell
  const lines = body.flatMap(linesOf)
  const list = isQuoted
    ? { table: lines.map((line) => [[line]]), roles: ['whole' as const] }
    : asList(lines)
  let next = 0
  const rows = all.flatMap((row, at): Register['rows'] =>
    isAside(row, at)
      ? [{ cells: [filled(row).join(' ')], isPupil: false }]
      : linesOf(row).flatMap(() =>
          item(list.table, next++).map((cells) => ({ cells, isPupil: true })),
        ),
  )
  return { rows, roles: list.roles.length > 0 ? list.roles : ['whole'] }
}
