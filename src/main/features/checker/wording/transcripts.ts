import { GAMES, KINDS, type Guess, type Kind } from '@shared/games'
import { item } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { parseFaces, type Input } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import { anyQuoted } from '@shared/model/validation'
import type { PrintedLine as Line } from '../printed'
import { PATTERNS } from './patterns'

export const problemOn = (line: Line, problem: Phrase): Refusal =>
  new Refusal('bad-request', phrase('paste.problemOn', { line: line.number, problem }))

/** A curly apostrophe is as good as a straight one, and an accent may be typed in two ways. */
export const straight = (text: string): string => text.normalize('NFC').replace(/[‘’ʼ]/g, "'")

const plain = (text: string) => straight(text).replace(/\s{2,}|[^\S ]/g, ' ')

/** A call is typed by the player, so "Even" and "e" are no part of the program's wording. */
function withPlainCall(text: string): string {
  return KINDS.reduce((line, kind) => {
    const answered = PATTERNS[kind].call?.answered
    const spell = (all: string, call: string) => all.slice(0, -call.length) + guessOf(kind, call)
    return answered ? line.replace(answered, spell) : line
  }, text)
}

/** A line without what the exercise leaves free in the `expected` one. */
export function comparable(kind: Kind, text: string, expected: string): string {
  const { banner, indented } = PATTERNS[kind]
  // A web page or a word processor turns spaces into ones that do not break.
  const line = withPlainCall(straight(text).replaceAll('\u00a0', ' '))
  const kept = indented?.test(expected) ? line : line.trimStart()
  return banner?.exec(kept)?.[0] ?? kept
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
  lines.some(({ text }) => /\b(dice|turn|welcome|round|player|score)\b/i.test(text)) ||
  lines.some(({ text }) => KINDS.some((kind) => PATTERNS[kind].faces.test(text)))

/** The players in seat order, as far as the output shows them. */
export function namesIn(kind: Kind, lines: Line[], seats: number): string[] {
  const texts = lines.map(({ text }) => plain(text))
  const found = PATTERNS[kind].names.map((pattern) =>
    texts.flatMap((text) => pattern.exec(text)?.[1] ?? []),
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
    throw error instanceof Refusal ? problemOn(line, error.reason) : error
  }
}

/** Any of the game's calls, or its first letter standing alone. */
function aCallOf(kind: Kind): RegExp {
  const forms = GAMES[kind].guesses.map((call) => `${call}|(?<![a-z])${call.charAt(0)}(?![a-z])`)
  return RegExp(`(${forms.join('|')})`, 'i')
}

const guessOf = (kind: Kind, word: string): Guess =>
  item(
    GAMES[kind].guesses.filter((call) => call.startsWith(word.toLowerCase())),
    0,
  )

/** The inputs that a line of console output shows. */
export function inputsShown(kind: Kind, line: Line): Input[] {
  const text = plain(line.text)
  const patterns = PATTERNS[kind]
  const guess = patterns.call?.answered.exec(text)?.[1]
  const faces = patterns.faces.exec(text)?.[1]
  if (!guess && patterns.call?.asked.test(text)) {
    throw problemOn(line, phrase('paste.callMissing', { calls: anyQuoted(GAMES[kind].guesses) }))
  }
  return [
    ...(guess ? [{ guess: guessOf(kind, guess) }] : []),
    ...(faces ? [{ faces: facesOn(line, faces) }] : []),
  ]
}

/** A line of faces and calls, with the brackets and quotes of a printed list ignored. */
export function inputsListed(kind: Kind, line: Line): Input[] {
  const text = plain(line.text).replace(/[[\]()'"]/g, ' ')
  const parts = GAMES[kind].guesses.length > 0 ? text.split(aCallOf(kind)) : [text]
  return parts
    .map((part, index) =>
      index % 2 ? { guess: guessOf(kind, part) } : { faces: facesOn(line, part) },
    )
    .filter((input) => !input.faces || input.faces.length > 0)
}
