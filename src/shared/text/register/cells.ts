// What every stage asks of a register's cells.
import { range } from '../../lists'

export const SEMICOLONS = ';；؛'
export const COMMAS = ',，、،'
const MOST_COLUMNS = 100

/** A number, a date, an address or a code. */
export const DATA = /^\P{L}*$|^\p{Nd}|^[^ @]+@|\p{L}-?\p{Nd}{3}|\p{Nd}{1,2},? \p{Nd}{4}$/u

export const filled = (cells: (string | undefined)[]) =>
  cells.map((cell) => cell?.trim() ?? '').filter(Boolean)
export const hasSpace = (text: string) => text.includes(' ')
export const count = <T>(list: T[], test: (one: T) => boolean) => list.filter(test).length
export const isMost = <T>(list: T[], test: (one: T) => boolean) =>
  count(list, test) > list.length / 2
export const columnsOf = (rows: string[][]) =>
  range(
    Math.min(
      MOST_COLUMNS,
      rows.reduce((widest, { length }) => Math.max(widest, length), 0),
    ),
  )
