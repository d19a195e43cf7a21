// Reads who won from a line. Wording that could be taken two ways is left for a question.
import { isField, type Line } from '../fields/line'
import type { Claim } from '../judge/game'
import { namesIn, type Players } from './players'
import type { AnswerTo } from './reader'
import { BEATS, DRAWS, LOSES, LOSES_TO, NO_RESULT, TITLE, WINS } from './words'

interface Sentence {
  /** Its words, with "@" for a name and "#" for a number. */
  text: string
  /** One for each "@". */
  names: string[]
  seats: string[]
  isRankedFirst: boolean
}

/** The names within the last group of a pattern. */
function namesAt(pattern: RegExp) {
  return ({ text, names }: Sentence): string[] | undefined => {
    const [start, end] = pattern.exec(text)?.indices?.at(-1) ?? []
    const count = (upTo: number | undefined) => text.slice(0, upTo).split('@').length - 1
    return start === undefined ? undefined : names.slice(count(start), count(end))
  }
}

const NAMES = '(@(?: and @)*)'
const IS = '(?: (?:is|are|am|was|has|have))?(?: the| our| a)?'
const unbracketed = ({ source }: RegExp) => source.replace(/\((?!\?)/g, '(?:')
const winnerAt = (source: string) => namesAt(new RegExp(source, 'd'))
const others = (losers: string[], seats: string[]) => seats.filter((name) => !losers.includes(name))
const losersIn = winnerAt(`(@)${IS}${unbracketed(LOSES)}`)

/** Each gives the winners that a sentence names in one way. A draw has none. */
export const RESULT_FORMS: Record<string, (sentence: Sentence) => string[] | undefined> = {
  draw: ({ text }) => (DRAWS.test(text) ? [] : undefined),
  winnerIs: winnerAt(`(?<!@ (?:is|are|am|was)(?: the| our| a)? )\\b${TITLE}${IS} ${NAMES}`),
  nameWins: winnerAt(`${NAMES}${IS}${unbracketed(WINS)}(?! second| last| is @)`),
  nameBeats: winnerAt(`(@)(?: has)? ${BEATS} @`),
  losesToName: winnerAt(`${LOSES_TO} (?:the (?:\\w+ )?)?(@)`),
  onlyName: ({ text, names }) =>
    new Set(names).size === 1 && WINS.test(text) && !LOSES.test(text) ? names : undefined,
  rankedFirst: ({ text, names, isRankedFirst }) =>
    isRankedFirst && /^# (place )?@/.test(text) ? names.slice(0, 1) : undefined,
  nameLoses(sentence) {
    const rest = others(losersIn(sentence) ?? sentence.seats, sentence.seats)
    return rest.length === 1 && !WINS.test(sentence.text) ? rest : undefined
  },
}

const RANKED_FIRST = /^\W*1st\b/i
const MAY_BE_RESULT = new RegExp(
  [WINS.source, LOSES.source, DRAWS.source, BEATS, LOSES_TO].join('|'),
)

function winnersIn(lines: Line[], { nameOf }: Players, seats: string[]): string[] | undefined {
  const sentence: Sentence = {
    text: '',
    names: [],
    seats,
    isRankedFirst: RANKED_FIRST.test(lines[0]?.text ?? ''),
  }
  for (const token of lines.flatMap(({ tokens }) => tokens)) {
    const name = isField(token) ? undefined : nameOf(token)
    // A name may be of several words.
    if (name && sentence.text.endsWith('@') && name === sentence.names.at(-1)) continue
    if (name) sentence.names.push(name)
    sentence.text += `${sentence.text && ' '}${isField(token) ? '#' : name ? '@' : token.key}`
  }
  if (NO_RESULT.test(sentence.text)) return undefined
  const readings = Object.values(RESULT_FORMS).flatMap((form) => {
    const winners = form(sentence)
    return winners ? [[...new Set(winners)]] : []
  })
  // A line that says "draw" may go on to name those who drew.
  const [first] = readings
  if (first?.length === 0) return first
  // "The winner is Ana and Ben is the loser" is no shared win.
  const mayNameLoser = first?.[1] !== undefined && LOSES.test(sentence.text)
  return new Set(readings.map(String)).size === 1 && !mayNameLoser ? first : undefined
}

/** What the user can say that a line means. `seat0` is a win for the first player. */
export function resultOptions(line: Line, players: Players, seats: string[]): string[] {
  const isAboutOne = namesIn(line, players).length === 1
  const wins = isAboutOne
    ? ['won', ...(seats.length === 2 ? ['lost'] : [])]
    : seats.map((_, seat) => `seat${seat}`)
  return [...wins, 'draw', 'nothing']
}

function winnersBy(answer: string, names: string[], seats: string[]): string[] | undefined {
  if (answer === 'draw') return []
  if (answer === 'won') return names
  if (answer === 'lost') return others(names, seats)
  const winner = seats.find((_, seat) => answer === `seat${seat}`)
  return winner === undefined ? undefined : [winner]
}

export function claimsIn(
  lines: Line[],
  { players, answerTo }: { players: Players; answerTo: AnswerTo },
  seats: string[],
): Claim[] {
  return lines.flatMap((line, index) => {
    const answer = answerTo(line)
    if (!answer && !MAY_BE_RESULT.test(line.wording) && !RANKED_FIRST.test(line.text)) return []
    // "And the winner is..." may have its name on the next line.
    const next = lines[index + 1]
    const isNameNext = next && players.templateOf(next) === '@' && !namesIn(line, players)[0]
    const winners = answer
      ? winnersBy(answer, namesIn(line, players), seats)
      : winnersIn(isNameNext ? [line, next] : [line], players, seats)
    return winners ? { line: isNameNext && !answer ? next : line, winners } : []
  })
}
