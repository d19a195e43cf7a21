import { plainDigits } from '../digits'

const LINE_END = /\r\n?|[\v\f\x85\u2028\u2029]/g
/** Not the joiners, which Persian names and emoji need. */
const UNSEEN = /[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu
/** Between columns that are lined up with spaces. */
const GAP = /(?<=\p{L}) {3,}(?=[\p{L}\p{Nd}])/gu
const SPACES = /[[\p{Zs}\p{Cc}]--[\t\n]]+/gv

/** Word's own bullets are pasted as private characters. */
const BULLET = /^ ?(?:[•◦‣⁃▪■●○·・☐✓✔➢→\p{Co}][ \t]?|[-–—*+o][ \t]|[-–—*](?=\p{L}|$))/u
const NUMBER = /^ ?[#(（]?\p{Nd}{1,4} ?(?:\.[)-]?|[)）．、:–-])(?! ?\p{Nd}+[./-])[ \t]?/u
const LETTER = /^ ?\(?[a-z]\)[ \t]?/i
const NUMBER_IN_LINE = /[ \t,;，；،؛]\(?\p{Nd}{1,4}[.)）．、](?= ?\p{L})/u
const BULLET_IN_LINE = / [•◦▪●] /
const BARE_NUMBER = /^ ?#?\p{Nd}{1,4} (?=\p{L})/u
const BARE_IN_LINE = /^ ?1 \p{L}[^\p{Nd}]* 2 \p{L}/u
/** As in "Girls: Ana, Mia". */
const LABEL =
  /^([^\t\n,;:，、،\p{Nd}][^\t\n,;:，、،]{0,30}(?::(?= )|：)) ?(?=\p{Nd}[.)．、]|[^\t\n,，、،]{1,50}[,，、،])/gmu

function itemsOf(line: string): string[] {
  if (BARE_NUMBER.test(line) && BARE_IN_LINE.test(plainDigits(line)))
    return line.split(/(?:^| )\p{Nd}{1,4} /u)
  const item = line.replace(NUMBER, '')
  if (item !== line) return item.split(NUMBER_IN_LINE)
  return line.replace(BULLET, '').replace(LETTER, '').split(BULLET_IN_LINE)
}

/** Pasted text with plain spaces and line ends, and nothing unseen. */
export const plain = (text: string): string =>
  text
    .toWellFormed()
    .replace(LINE_END, '\n')
    .replace(UNSEEN, '')
    .replace(GAP, '\t')
    .replace(SPACES, ' ')
    .normalize()

/** A list with each item on a line of its own, and no numbers or bullets. */
export function withoutMarkers(text: string): string {
  const lines = text
    .replace(LABEL, '$1\n')
    .split('\n')
    .filter((line) => line.trim())
  // Alone, a number with no stop after it may be part of a name.
  const numbered = lines.filter((line) => BARE_NUMBER.test(line)).length
  const isNumbered = numbered > 1 && numbered >= Math.min(lines.length - 1, lines.length * 0.6)
  return lines
    .flatMap((line) => itemsOf(isNumbered ? line.replace(BARE_NUMBER, '') : line))
    .join('\n')
}

/** The rows that hold anything. A quoted cell may hold separators and line ends, as in CSV. */
export function rowsOf(text: string, separators: string): string[][] {
  const ends = `${separators}\n`
  const cell = new RegExp(
    `(?: ?["“„]((?:[^"“”]|""){0,3000})["”“] ?|([^${ends}]*))([${ends}]|$)`,
    'gy',
  )
  const rows: string[][] = []
  let row: string[] = []
  for (const [, quoted, bare = '', end] of `${text}\n`.matchAll(cell)) {
    row.push((quoted?.replaceAll('""', '"').replace(/\s+/g, ' ') ?? bare).trim())
    if (end !== '\n') continue
    if (row.some(Boolean)) rows.push(row)
    row = []
  }
  return rows
}
