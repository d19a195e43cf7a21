// Turns a register's file into the text that copying its cells would give.
import { unzipSync, zipSync } from 'fflate'
import Papa from 'papaparse'
import readWorkbook from 'read-excel-file/universal'
import { phrase } from '@shared/messages/phrase'
import { REGISTER_LIMITS } from '@shared/model/group'
import { Refusal } from '@shared/model/result'
import { decode } from '@shared/text/decode'

const MOST_BYTES = REGISTER_LIMITS.megabytes * 1e6

const tooLarge = () => new Refusal('too-large', phrase('register.fileTooLarge', REGISTER_LIMITS))

async function workbookSheets(bytes: Uint8Array): Promise<{ sheet: string; data: unknown[][] }[]> {
  let unpacked = 0
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isNeeded = /\.(xml|rels)$/.test(name)
      if (isNeeded && (unpacked += originalSize) > MOST_BYTES) throw tooLarge()
      return isNeeded
    },
  })
  // The reader has no limit of its own, and would unpack in a worker that the page may not start.
  return readWorkbook(zipSync(parts, { level: 0 }).buffer)
}

function textRows(bytes: Uint8Array): string[][] {
  const rows = Papa.parse<string[]>(decode(bytes), { skipEmptyLines: true }).data
  // "Lee, Sam" is one name that was typed, and not two cells.
  const isTyped = rows.every(
    ([, second = ' ', third]) => second.startsWith(' ') && third === undefined,
  )
  return isTyped ? rows.map((row) => [row.join()]) : rows
}

function asText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10)
  return cell === null ? '' : String(cell as string | number).replace(/\s+/g, ' ')
}

/** The sheets that hold anything. A text file is one sheet. */
export async function sheetsOf(file: File): Promise<{ name: string; text: string }[]> {
  const isWorkbook = /\.xlsx$/i.test(file.name)
  if (!isWorkbook && !/\.(csv|tsv|txt)$/i.test(file.name))
    throw new Refusal('bad-file', phrase('register.badFile'))
  if (file.size > MOST_BYTES) throw tooLarge()
  let sheets
  try {
    const bytes = new Uint8Array(await file.arrayBuffer())
    sheets = isWorkbook
      ? await workbookSheets(bytes)
      : [{ sheet: file.name, data: textRows(bytes) }]
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal('bad-file', phrase('register.badFile'))
  }
  const filled = sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      text: data.map((row) => row.map(asText).join('\t')).join('\n'),
    }))
    .filter(({ text }) => text.trim())
  if (filled.length === 0) throw new Refusal('bad-file', phrase('file.empty'))
  return filled
}
