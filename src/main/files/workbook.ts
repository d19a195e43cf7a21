import writeExcelFile, { type Cell as ExcelCell } from 'write-excel-file/node'
import { onTheWallClock, type Cell, type Row } from './csv'

export interface Worksheet {
  name: string
  /** The first is the header. */
  rows: Row[]
}

/** How many rows are looked at to fit the columns. */
const SAMPLE = 100

/** In a workbook `_x0041_` stands for a letter, unless its first mark is written that way too. */
const asText = (text: string) => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')

function excelCell(cell: Cell): ExcelCell {
  if (cell instanceof Date) return { value: onTheWallClock(cell), format: 'yyyy-mm-dd hh:mm:ss' }
  return typeof cell === 'string' ? asText(cell) : cell
}

const widthOf = (cell: Cell = null) =>
  cell instanceof Date
    ? 19
    : Math.min(String(cell ?? '').length, typeof cell === 'string' ? 50 : 10)

function excelSheet({ name, rows }: Worksheet) {
  const [header = [], ...body] = rows
  const sample = rows.slice(0, SAMPLE)
  return {
    sheet: name,
    stickyRowsCount: 1,
    columns: header.map((_, column) => ({
      width: 2 + Math.max(...sample.map((row) => widthOf(row[column]))),
    })),
    data: [
      header.map((cell): ExcelCell => ({ value: asText(String(cell ?? '')), fontWeight: 'bold' })),
      ...body.map((row) => row.map(excelCell)),
    ],
  }
}

/** An .xlsx file. Its cells have types, so no spreadsheet takes a name for a number or a formula. */
export const workbook = (sheets: Worksheet[]): Promise<Uint8Array> =>
  writeExcelFile(sheets.map(excelSheet)).toBuffer()
