// Proposes what each column of a table holds, and which rows are pupils.
import { item } from '../../lists'
import { columnsOf, count, DATA, filled, hasSpace, isMost } from './cells'
import type { Role } from './names'
import * as words from './vocabulary'

/** What only a person has: an address, or a number that is too long for a mark. */
const IDENTIFIERS = [/@/, /\p{Nd}{3}/u]

/** A heading that is repeated heads a second list, beside the first. */
export function rolesUnder(headings: string[], rows: string[][]): Role[] {
  if (!headings.some(words.isHeading))
    return headings.map((heading) => (words.headsList(heading) ? 'whole' : 'none'))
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
export function rolesIn(rows: string[][], text: string): Role[] | undefined {
  const cellsIn = (column: number) => filled(rows.map((row) => row[column]))
  const used = columnsOf(rows).filter((column) => cellsIn(column).length > 0)
  const isWhole = (column: number) =>
    isMost(cellsIn(column), (cell) => hasSpace(cell) || /^\p{sc=Han}{3}/u.test(cell))
  const worded = used.filter((column) => {
    const cells = cellsIn(column)
    const isData = isMost(cells, (cell) => DATA.test(cell) || words.isTitle(cell))
    return (
      !isData &&
      !cells.every(words.isGenderOrAnswer) &&
      (cells.length < 4 || new Set(cells).size > 1)
    )
  })
  // After a complete name, a column that keeps repeating is a house or a meal. Surnames may repeat too.
  const named = worded.filter((column, place) => {
    const isAfterName = place > 1 || (place === 1 && isWhole(item(worded, 0)))
    return !isAfterName || new Set(cellsIn(column)).size > cellsIn(column).length / 2
  })
  const hasData = named.length < used.length
  const isEven = rows.length > 1 && rows.every(({ length }) => length === rows[0]?.length)
  const isPairs = named.length <= 2 && /;[^ \n]/.test(text) && !text.includes(',')
  const isTable = text.includes('\t')
    ? hasData || (rows.length > 1 && named.length <= 3)
    : (hasData && (isEven || /@|\p{Nd}[./-]\p{Nd}/u.test(text))) || (isEven && isPairs)
  const [left, right] = named
  if (!isTable || left === undefined || (rows.length === 1 && named.length > 2)) return undefined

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
export function pupilTest(rows: string[][], roles: Role[]): (row: string[]) => boolean {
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
