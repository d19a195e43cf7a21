import { item } from '../../lists'
import { graphemes, MAX_NAME_LENGTH, Names } from '../names'

const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hangul}]+$/u
/** A date and all that follows it, an address, a note, a star, or the stop that ends a sentence. */
const AFTER_NAME =
  /(?: \p{Nd}{1,4}[./-](?:\p{Nd}{1,2}|\p{L}{3})[./-]\p{Nd}{2,4}.*| [^@ ]+@[^@ ]+| \([^()]{3,99}\)| [-–] .+|(?<=\p{L})\*|(?<=\p{Ll}{2})\.)$/u
const STRAY_JOINERS = /^[\p{Join_Control} ]+|[\p{Join_Control} ]{1,9}$/gu
const SOMETHING_SEEN = /[^\p{Default_Ignorable_Code_Point}\p{P}\s]/u

/** What a column holds. */
export const ROLES = ['whole', 'first', 'surname', 'none'] as const
export type Role = (typeof ROLES)[number]

/**
 * The roles with the user's choices applied. If those leave no first names, the columns of names that
 * were not chosen become first names beside a chosen surname, or whole names beside a chosen whole name.
 */
export function rolesAfter(proposed: Role[], chosen: (Role | undefined)[]): Role[] {
  const roles = proposed.map((role, column) => chosen[column] ?? role)
  const others = chosen.includes('surname') ? 'first' : chosen.includes('whole') && 'whole'
  if (!others || roles.includes('first')) return roles
  return roles.map((role, column) => (chosen[column] || role === 'none' ? role : others))
}

/** One name from its parts, or nothing if they hold only punctuation. */
function nameOf(firsts: string[], surnames: string[]): string {
  const tidy = (parts: string[]) =>
    parts.map((part) => part.trim().replace(AFTER_NAME, '')).filter(Boolean)
  const [given, family] = [tidy(firsts), tidy(surnames)]
  const isEastAsian = [...given, ...family].every((part) => EAST_ASIAN.test(part))
  const joined = isEastAsian ? [...family, ...given].join('') : [...given, ...family].join(' ')
  const name = joined.replace(STRAY_JOINERS, '')
  return SOMETHING_SEEN.test(name) ? name : ''
}

/** A whole name may be written "Lee, Sam". */
function wholeName(cell: string): string {
  const [surname = '', first = '', ...rest] = cell.split(/[,，،]/)
  return nameOf([first], [surname, ...rest])
}

/** A row has several pupils where a list runs down several columns. */
export function namesInRow(cells: string[], roles: Role[]): string[] {
  const cellsOf = (wanted: Role) =>
    roles.flatMap((role, column) => (role === wanted ? (cells[column] ?? '') : []))
  const [firsts, surnames] = [cellsOf('first'), cellsOf('surname')]
  const inParts =
    firsts.length === surnames.length || surnames.length === 0
      ? firsts.map((first, at) => nameOf([first], surnames.slice(at, at + 1)))
      : [nameOf(firsts, surnames)]
  return [...cellsOf('whole').map(wholeName), ...inParts].filter(Boolean)
}

/** Segmenting is slow, and no name that fits is longer than this. */
const MOST_UNITS = MAX_NAME_LENGTH * 8

const lettersOf = (text: string) =>
  /^[\p{L}\p{N}\p{P} ]*$/u.test(text)
    ? [...text]
    : graphemes(text.slice(0, MOST_UNITS).toWellFormed())

const fits = (name: string) =>
  name.length <= MAX_NAME_LENGTH ||
  (name.length <= MOST_UNITS && lettersOf(name).length <= MAX_NAME_LENGTH)

const cut = (name: string) => lettersOf(name).slice(0, MAX_NAME_LENGTH).join('').trimEnd()

/** Keeps as many whole words as fit, and the initial of the next. */
function abbreviated(name: string): string {
  const words = cut(name).split(' ')
  const whole = name.split(' ', words.length + 1)
  for (let kept = words.length; kept > 0; kept--) {
    const next = whole[kept]
    const short = next && `${whole.slice(0, kept).join(' ')} ${lettersOf(next)[0]}.`
    if (short && fits(short)) return short
  }
  return cut(name)
}

/** The places of the names that another in the list has too, or that are taken already. */
export function clashes(names: string[], taken: Pick<Names, 'has'> = new Names()): number[] {
  const entries = names.map((name, place) => ({ name, place }))
  const listed = new Names(entries)
  return entries.flatMap(({ name, place }) =>
    taken.has(name) || listed.find(name, (other) => other.place !== place) ? place : [],
  )
}

/** The same names, none too long. Where initials would make two alike, more letters are kept. */
export function shortened(names: string[]): string[] {
  const short = names.map((name) => (fits(name) ? name : abbreviated(name)))
  const alike = new Set(clashes(short))
  return names.map((name, place) =>
    alike.has(place) && !fits(name) ? cut(name) : item(short, place),
  )
}
