import { item, range } from '../../lists'
import { rowsOf } from './text'
import * as words from './vocabulary'

/** What to make of the parts of an entry, such as "Lee" and "Sam". */
export const READINGS = ['swapped', 'inOrder', 'firstPart', 'lastPart', 'separate'] as const
export type Reading = (typeof READINGS)[number]

export interface Layout {
  entries: string[][]
  likely: Reading
  /** Titles and headings. */
  skipped: string[]
}

const SEMICOLONS = ';；؛'
const COMMAS = ',，、،'
/** A heading further down than this has pupils above it, and no mere title. */
const MOST_TITLES = 4
const MOST_COLUMNS = 100

const COMMA = new RegExp(`[${COMMAS}${SEMICOLONS}]`)
const AND = /(?:^| )(?:and|&|und|et) /
const CHINESE_NAMES = /^\p{sc=Han}{2,4}(?: \p{sc=Han}{2,4}){2,}$/u
/** A number, a date, an address or a code. */
const DATA = /^\P{L}*$|^\p{Nd}|^[^ @]+@|\p{L}-?\p{Nd}{3}|\p{Nd}{1,2},? \p{Nd}{4}$/u

const filled = (cells: (string | undefined)[]) =>
  cells.map((cell) => cell?.trim() ?? '').filter(Boolean)
const hasSpace = (text: string) => text.includes(' ')
const count = <T>(list: T[], test: (one: T) => boolean) => list.filter(test).length

function partsOf(cell: string): string[] {
  if (CHINESE_NAMES.test(cell)) return cell.split(' ')
  const parts = cell.split(COMMA)
  return filled(parts.length > 1 ? [...parts.slice(0, -1), ...item(parts, -1).split(AND)] : parts)
}

/** Cells that are each one pupil, though perhaps as "Lee, Sam". */
const wholeNames = (cells: string[]) => ({
  entries: cells.map((cell) => filled(cell.split(/[,，،]/))),
  likely: 'swapped' as const,
})

function underHeadings(headings: string[], rows: string[][]): Omit<Layout, 'skipped'> {
  const [first, surname, name] = [words.headsFirstNames, words.headsSurnames, words.headsNames].map(
    (heads) => headings.findIndex(heads),
  ) as [number, number, number]
  const hasWholeNames = count(rows, (row) => hasSpace(row[name] ?? '')) > rows.length / 2
  const halves = [first, surname].map((column) => (column < 0 ? name : column))
  const columns = surname < 0 && hasWholeNames ? [name] : halves
  const entries = rows.map((row) => filled([...new Set(columns)].map((column) => row[column])))
  if (entries.every(({ length }) => length < 2)) return wholeNames(entries.flat())
  return { entries, likely: /\p{sc=Han}/u.test(headings[surname] ?? '') ? 'swapped' : 'inOrder' }
}

/** The columns of a table with no headings that hold names, and whether others hold anything. */
function nameColumns(rows: string[][]): { columns: number[]; hasData: boolean } {
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0)
  const used = range(Math.min(width, MOST_COLUMNS))
    .map((column) => ({ column, cells: filled(rows.map((row) => row[column])) }))
    .filter(({ cells }) => cells.length > 0)
  const named = used.filter(
    ({ cells }) =>
      count(cells, (cell) => DATA.test(cell) || words.isTitle(cell)) <= cells.length / 2 &&
      !cells.every(words.isGenderOrAnswer) &&
      (cells.length < 4 || new Set(cells).size > 1),
  )
  return { columns: named.map(({ column }) => column), hasData: named.length < used.length }
}

/** Undefined if the rows are only a list that runs over several lines. */
function asTable(rows: string[][], text: string): Omit<Layout, 'skipped'> | undefined {
  const { columns, hasData } = nameColumns(rows)
  const isEven = rows.length > 1 && rows.every(({ length }) => length === rows[0]?.length)
  const isPairs = columns.length <= 2 && /;[^ \n]/.test(text) && !text.includes(',')
  const isTable = text.includes('\t')
    ? hasData || (rows.length > 1 && columns.length <= 3)
    : (hasData && (isEven || /@|\p{Nd}[./-]\p{Nd}/u.test(text))) || (isEven && isPairs)
  if (!isTable || columns.length === 0 || (rows.length === 1 && columns.length > 2))
    return undefined
  // Among dates and addresses, a third column of words is seldom part of the name.
  const used = hasData ? columns.slice(0, 2) : columns
  const entries = rows.map((row) => filled(used.map((column) => row[column])))
  if (columns.length === 1) return wholeNames(entries.flat())
  return { entries, likely: /\p{L}, \p{L}/u.test(text) ? 'swapped' : 'inOrder' }
}

/** "Lee, Sam" is one pupil among others like it, and two in a list of first names. */
function asList(cells: string[]): Omit<Layout, 'skipped'> {
  const entries = cells.map(partsOf)
  const pupils = count(entries, (parts) => parts.length === 2 && !parts.every(hasSpace))
  const lists = count(
    entries,
    (parts) => parts.length > 2 || (!parts.some(hasSpace) && parts.length < 2),
  )
  const runsOn = count(cells, (cell) => cell.endsWith(',') || /[，、،]/.test(cell)) > 0
  const isSurnameFirst = entries.length > 1 && pupils > 2 * lists && !runsOn
  return { entries, likely: isSurnameFirst ? 'swapped' : 'separate' }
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

/** Finds the names in plain text that has no list markers. */
export function layoutOf(text: string): Layout {
  const separators = separatorsOf(text)
  const all = rowsOf(text, separators)
  const known = all.slice(0, MOST_TITLES + 1).findIndex(isHeader)
  const headings = all[known] ?? []
  const isHeaded = filled(headings).length > 1 && known < all.length - 1
  const top = isHeaded ? known : headsData(all) ? 0 : -1

  const { skip = [], keep: rows = [] } = Object.groupBy(all, (row, place) => {
    const isRepeat = isHeaded && row[0] === headings[0] && row.join() === headings.join()
    const isAside = place <= top || isRepeat || isTitle(row) || filled(row).every(words.isHeading)
    return isAside ? 'skip' : 'keep'
  })
  const skipped = skip.map((row) => filled(row).join(' '))

  if (isHeaded) return { ...underHeadings(headings, rows), skipped }
  const table = asTable(rows, text)
  if (table) return { ...table, skipped }
  if (separators !== ',') return { ...asList(filled(rows.flat())), skipped }
  const isQuoted = rows.some((row) => row.some((cell) => cell.includes(',')))
  if (isQuoted) return { ...wholeNames(filled(rows.flat())), skipped }
  return { ...asList(rows.map((row) => row.join())), skipped }
}
