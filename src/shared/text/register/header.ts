// Finds what divides a register's cells, its header, and the rows that are only titles.
import { COMMAS, count, DATA, filled, SEMICOLONS } from './cells'
import { rowsOf } from './text'
import * as words from './vocabulary'

/** The most lines of titles that are expected above a header. */
const MOST_TITLES = 4

const isHeader = (row: string[]) => row.some(words.isHeading) || count(row, words.headsList) > 1
const isTitleRow = (row: string[]) => filled(row).length === 1 && words.isTitle(row.join(''))

/** A header shows what divides the cells. Without one, a comma may be inside a name. */
export function separatorsOf(text: string): string {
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

export function headerOf(rows: string[][]) {
  const header = headerIn(rows)
  const headings = rows[header]
  const top = headings ? header : headsData(rows) ? 0 : -1
  const isAside = (row: string[], at: number) =>
    at <= top ||
    (headings?.some(
      (heading, column) => words.isHeading(heading) && words.isHeading(row[column] ?? ''),
    ) ??
      false) ||
    isTitleRow(row) ||
    count(row, words.isHeading) >= Math.min(2, filled(row).length)
  return { headings, isAside }
}
