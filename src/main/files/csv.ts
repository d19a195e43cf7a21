import { stringify } from 'csv-stringify/sync'

/** Without it, Excel reads UTF-8 as the system's old code page. */
export const BYTE_ORDER_MARK = '\uFEFF'

export const csvLines = (rows: Row[]): string =>
  stringify(rows, { record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t]/ })

const MONTH = String.raw`\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\b`
const NUMBER_OR_DATE = new RegExp(String.raw`^(?=.*\d)([\d\s$€£¥.,:/%()e+-]|[ap]m|${MONTH})+$`, 'i')
const KEYWORD = /^(true|false|#(n\/a|[a-z/0]+[!?]))$/i

/** Marks a user's text that a spreadsheet would turn into a number, a date or some other value. */
const asText = (text: string): string =>
  NUMBER_OR_DATE.test(text) || KEYWORD.test(text) ? `'${text}` : text

/** A cell in the one form that every spreadsheet reads as what it is. */
export function csvCell(cell: Cell): Cell {
  if (cell instanceof Date) return onTheWallClock(cell).toISOString().slice(0, 19).replace('T', ' ')
  return typeof cell === 'string' ? asText(cell) : cell
}

export type Cell = string | number | Date | null
export type Row = Cell[]

/** Spreadsheets have no time zones, so a moment is written as its local time. */
export const onTheWallClock = (moment: Date): Date =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
