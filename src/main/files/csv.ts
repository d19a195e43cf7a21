import { stringify } from 'csv-stringify/sync'

export type Row = (string | number | null)[]

/** Without it, Excel reads UTF-8 as the system's old code page. */
export const BYTE_ORDER_MARK = '\uFEFF'

export const csvLines = (rows: Row[]): string =>
  stringify(rows, { record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t]/ })

/** Marks a user's text that a spreadsheet would turn into a number, a date or a truth value. */
export const asText = (text: string): string =>
  /^([\d$€£¥(.][\d\s.,:/%()e+-]*(am|pm)?|true|false)$/i.test(text) ? `'${text}` : text
