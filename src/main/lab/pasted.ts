import { stripVTControlCharacters } from 'node:util'
import { parseFaces } from '@shared/faces'
import type { Guess, Input } from '@shared/game'
import { Refusal } from '@shared/result'
import type { Kind } from '@shared/rules'

export interface Line {
  number: number
  text: string
}

/** Where a game's console output gives away its players and its inputs. */
interface Clues {
  /** The first of these that finds anyone names the players. A name is bounded, as every turn repeats it. */
  names: RegExp[]
  faces: RegExp
  guess?: RegExp
}

const CLUES: Record<Kind, Clues> = {
  mud: {
    names: [/^(.{1,200}?) ?'? ?s ?turn\W*$/i],
    // Other words for a throw are read too, so that the wording is what gets pointed at.
    faces: /^(?:the ?dice ?:?|(?:you )?(?:dice|roll(?:ed)?|threw) ?:) ?\[?(\d[\d ,]*)/i,
  },
  race: {
    names: [
      /^enter ?name ?of ?player ?\d ?: ?(?!enter name)(.{1,200})$/i,
      /^(.{1,200}?) rolls the dice/i,
    ],
    faces: /(?:rolls ?the ?dice ?and ?gets|dice ?roll ?is)\D{0,4}(\d+)/i,
    guess: /odd ?or ?even\W{0,4}(odd|even|o|e)\b/i,
  },
}

export const problemOn = (line: Line, message: string): Refusal =>
  new Refusal('bad-request', `Line ${line.number}: ${message}`)

/** What consoles, editors and web pages leave in text, where nobody can see it. */
const UNSEEN = /[^\P{Cc}\s]|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu

export const linesOf = (text: string): Line[] =>
  stripVTControlCharacters(text)
    .replace(UNSEEN, '')
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter(({ text }) => text !== '')

const plain = (text: string) =>
  text.normalize('NFC').replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, ' ')

/** A line without what the comparison ignores. Empty for a rule line. */
export function essence({ text }: Line): string {
  const squeezed = plain(text).replaceAll(' ', '')
  if (/^[-*=_~#–—─]*$/.test(squeezed)) return ''
  return squeezed.replace(/^(WelcometoStuckintheMudby).*/, '$1')
}

/** A shell's prompt, or an editor's word on starting or ending the program. */
const TERMINAL =
  /^([$%>] |>>>|PS |[A-Z]:\\|\S+@\S+.*[$%#]|=+ RESTART|Process finished|\S*python\S* .*\.py)/

/** Leaves out what the terminal printed before and after the program. */
export function withoutTerminal(lines: Line[]): Line[] {
  const isOwn = ({ text }: Line) => !TERMINAL.test(text.slice(0, 200))
  return lines.slice(Math.max(0, lines.findIndex(isOwn)), lines.findLastIndex(isOwn) + 1)
}

/** Console output has sentences, and a list of inputs has no word but the calls. */
export const isOutput = (lines: Line[]): boolean =>
  lines.some(({ text }) => /\b(dice|turn|welcome|round|player|score)\b/i.test(text))

/** The players in seat order, as far as the output shows them. */
export function namesIn(kind: Kind, lines: Line[], seats: number): string[] {
  const found = CLUES[kind].names.map((pattern) =>
    lines.flatMap(({ text }) => pattern.exec(plain(text))?.[1] ?? []),
  )
  return lineUp(found.find((names) => names.length > 0) ?? [], seats)
}

/** The names of the first round. A new one after that is a misspelling, and not a player. */
function lineUp(mentions: string[], seats: number): string[] {
  const names = new Set<string>()
  for (const name of mentions) {
    if (names.size > 1 && names.has(name)) break
    names.add(name)
  }
  // Someone who tests a program may well type the same name for everyone.
  return names.size === 1 ? mentions.slice(0, seats) : [...names]
}

function facesOn(line: Line, text: string): number[] {
  try {
    return parseFaces(text)
  } catch (error) {
    throw error instanceof Refusal ? problemOn(line, error.message) : error
  }
}

const guessOf = (word: string): Guess => (/^o/i.test(word) ? 'odd' : 'even')

/** The inputs that a line of console output shows. */
export function inputsShown(kind: Kind, line: Line): Input[] {
  const text = plain(line.text)
  const guess = CLUES[kind].guess?.exec(text)?.[1]
  const faces = CLUES[kind].faces.exec(text)?.[1]
  if (CLUES[kind].guess && !guess && /odd ?or ?even ?:/i.test(text)) {
    throw problemOn(
      line,
      'the call is missing. Type the "odd" or "even" that was entered after the colon.',
    )
  }
  return [
    ...(guess ? [{ guess: guessOf(guess) }] : []),
    ...(faces ? [{ faces: facesOn(line, faces) }] : []),
  ]
}

/** A line of faces and calls, with the brackets and quotes of a printed list ignored. */
export const inputsListed = (line: Line): Input[] =>
  plain(line.text)
    .replace(/[[\]()'"]/g, ' ')
    .split(/(odd|even|(?<![a-z])[oe](?![a-z]))/i)
    .map((part, index) => (index % 2 ? { guess: guessOf(part) } : { faces: facesOn(line, part) }))
    .filter((input) => !input.faces || input.faces.length > 0)
