// Finds where each field stands in the output as it was printed, so that the screen can colour it.
import { say } from '@shared/messages'
import type { Phrase } from '@shared/messages/phrase'
import type { Question, ShownLegend, Span } from '@shared/model/checker'
import type { Field, Line } from '../fields/line'
import type { Legend } from '../legend'
import { linesOfResult } from '../legend/games'
import { questionAbout } from './questions'

/** A program has few `print`s. More entries than this would only slow the screen. */
const MOST_ENTRIES = 500

const FACES = ['one|⚀', 'two|⚁', 'three|⚂', 'four|⚃', 'five|⚄', 'six|⚅'].map((face) =>
  RegExp(face, 'i'),
)
const NUMBER = /(?:(?<=^|[\s:=(])-)?\d+|[⚀-⚅]|\b(?:one|two|three|four|five|six)\b/gi

/** Each number of a line, with each digit on its own too if it may be a packed roll. */
function numbersIn(text: string, arePacked: boolean) {
  return [...text.slice(0, 1000).matchAll(NUMBER)].flatMap(({ 0: printed, index }) => {
    const face = FACES.findIndex((pattern) => pattern.test(printed)) + 1
    const parts = arePacked && /^[1-6]+$/.test(printed) ? [...printed] : [printed]
    return parts.map((part, at) => ({
      value: face || Number(part),
      start: index + at,
      end: index + at + part.length,
    }))
  })
}

/** Goes backwards, since numbers that are no field ("Player 1", "Die 2") mostly come first. */
function spansIn(line: Line, text: string): Map<Field, Span> {
  const spans = new Map<Field, Span>()
  const [whole, unpacked] = [numbersIn(text, false), numbersIn(text, true)]
  let before = Infinity
  for (const field of line.fields.toReversed()) {
    const numbers = field.values.length > 1 ? unpacked : whole
    for (const value of field.values.toReversed()) {
      const found = numbers.findLast((one) => one.value === value && one.end <= before)
      if (!found) break
      spans.set(field, { start: (before = found.start), end: spans.get(field)?.end ?? found.end })
    }
  }
  return spans
}

export const inWords = (question: Question<Phrase>): Question => ({
  ...question,
  message: say(question.message),
  options: question.options.map(({ answer, label }) => ({ answer, label: say(label) })),
})

/** `texts` are the lines to be shown, which come after `offset` others. */
export function shownLegend(legend: Legend, texts: string[], offset = 0): ShownLegend {
  const { lines, games, players, roles, questions, keyOf, answerTo } = legend
  const unsure = new Set(questions.map(keyOf))
  const shown: ShownLegend = { entries: [], places: [] }
  const indexes = new Map<string, number>()
  function add(
    subject: Field | Line,
    role: ShownLegend['entries'][number]['role'],
    line: number,
    { start, end }: Span,
  ) {
    const key = keyOf(subject)
    // One `print` may show a turn's score and then a total.
    const id = `${key} ${role}`
    if (!indexes.has(id) && indexes.size < MOST_ENTRIES) {
      indexes.set(id, indexes.size)
      shown.entries.push({
        ...inWords(questionAbout(subject, legend)),
        role,
        isSure: !unsure.has(key),
      })
    }
    const entry = indexes.get(id)
    if (entry !== undefined) shown.places.push([line, start, end, entry])
  }

  const claimed = new Set(games.flatMap(({ claims }) => claims.map(({ line }) => line)))
  const mayBeResults = new Set(
    games.flatMap((game) => (game.seats.length > 1 ? linesOfResult(game, players) : [])),
  )
  for (const line of lines) {
    const number = line.number - offset
    const text = texts[number - 1]
    if (text === undefined) continue
    const spans = [...spansIn(line, text)].reverse()
    const isResult =
      claimed.has(line) || (mayBeResults.has(line) && (unsure.has(keyOf(line)) || answerTo(line)))
    // A result's words are marked as far as its first number.
    const start = text.search(/\S/)
    const end = text.slice(0, spans[0]?.[1].start).trimEnd().length
    if (isResult && end > start)
      add(line, claimed.has(line) ? 'result' : 'nothing', number, { start, end })
    for (const [field, span] of spans) add(field, roles.get(field) ?? 'nothing', number, span)
  }
  return shown
}
