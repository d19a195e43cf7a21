import { item, range } from '@shared/lists'
import { candidates, framesIn, type Candidate } from './frames'
import { isSlot, type Line, type Word } from './lines'
import { keyOf, mentionsOf } from './mentions'
import { remembering } from './remembering'
import { anyOf, COMMON_WORDS } from './vocabulary'

/** The lines that a turn's first and last dice are on. */
export interface Span {
  first: Line
  last: Line
}

/** Who plays, and where the output names them. */
export interface Cast {
  /** By turn, who took it, and the line that says so. Empty if the output names nobody. */
  takers: { name: string; line: Line }[]
  nameOf: (word: Word) => string | undefined
  /** A line without its names and numbers, which is the same for all that one `print` made. */
  shapeOf: (line: Line) => string
}

const ASKS_NAME =
  /\b(?:names?|called|who)\b.*[:?>] *([^:?>]{1,60})$|^\W*player ?\d ?: *(\D{1,60})$/i

/** The words typed in answer to a question about names, which may be common ones: "Even Steven". */
function declaredIn(opening: Line[]): Set<string> {
  const answers = opening.map(({ text }) => ASKS_NAME.exec(text.slice(0, 200))?.slice(1).join(''))
  return new Set(answers.flatMap((answer) => answer?.toLowerCase().trim().split(/\s+/) ?? []))
}

const singular = (key: string) =>
  key === 'dice' ? 'die' : key.endsWith('s') ? key.slice(0, -1) : key

function castWith(takers: Cast['takers'], mentions: Map<Word, string>): Cast {
  const shapeOf = remembering(({ tokens }: Line) => {
    const parts: string[] = []
    for (const token of tokens) {
      const part = isSlot(token) ? '#' : mentions.has(token) ? '@' : singular(token.key)
      if (part !== '@' || parts.at(-1) !== '@') parts.push(part)
    }
    return parts.join(' ')
  })
  return { takers, nameOf: (word) => mentions.get(word), shapeOf }
}

/** How many turns are taken by whoever had the turn a round before, at the best round length. */
function regularity(names: string[]): number {
  const repeats = (seats: number) =>
    names.filter((name, turn) => name === names[turn - seats]).length
  return Math.max(...range(5, 2).map(repeats)) - repeats(1)
}

/** A cheer that is picked at random also changes, but keeps no order and is printed in one place. */
function isCredible(cast: Cast, lines: Line[], merit: number): boolean {
  const { takers, shapeOf } = cast
  if (takers.some(({ name }) => name === '')) return false
  const common = takers.filter(({ name }) => COMMON_WORDS.has(name.toLowerCase())).length
  const isOnePrint = new Set(takers.map(({ line }) => shapeOf(line))).size === 1
  if (common === takers.length && !isOnePrint) return false
  if (merit >= Math.max(2, takers.length / 2)) return true
  if (common === takers.length || (common > 0 && !isOnePrint)) return false
  const shapes = new Map(takers.map(({ name }) => [name, new Set<string>()]))
  for (const line of lines)
    for (const name of namesIn(line, cast)) shapes.get(name)?.add(shapeOf(line))
  const namedElsewhere = [...shapes.values()].filter(({ size }) => size > 1).length
  const alternates = takers.every(({ name }, turn) => name !== takers[turn - 1]?.name)
  return namedElsewhere === shapes.size || (alternates && namedElsewhere > 0)
}

/** A title may pass for the first player, whose turn then speaks only of somebody else. */
function isUsurped(cast: Cast, lines: Line[], { last }: Span): boolean {
  const { name, line } = item(cast.takers, 0)
  const named = lines.slice(line.index + 1, last.index + 1).flatMap((one) => namesIn(one, cast))
  const hasNoOtherTurn = cast.takers.filter((taker) => taker.name === name).length === 1
  return hasNoOtherTurn && named.length > 0 && !named.includes(name)
}

/** Of the candidates that can be believed, the one that keeps best to an order of play. */
function likeliest(found: Candidate[], lines: Line[], first: Span): Cast | undefined {
  const ranked = found
    .map((candidate) => ({ candidate, merit: regularity(candidate.runs.map(keyOf)) }))
    .sort((a, b) => b.merit - a.merit)
  for (const { candidate, merit } of ranked) {
    const mentions = mentionsOf(candidate.runs, lines)
    const takers = candidate.runs.map((run, turn) => ({
      name: mentions.get(item(run, 0)) ?? '',
      line: item(candidate.lines, turn),
    }))
    const cast = castWith(takers, mentions)
    if (isCredible(cast, lines, merit) && !isUsurped(cast, lines, first)) return cast
  }
  return undefined
}

const NEVER_A_NAME = anyOf(`
  one two three four five six first second third fourth fifth sixth last final round turn game
  roll throw dice score total`)
const CAPITAL = /^\p{Lu}/u

function findCast(lines: Line[], turns: Span[]): Cast {
  const nobody = castWith([], new Map())
  if (turns.length < 2) return nobody
  // The line nearest to the dice is read last, and so wins.
  const before = turns.map(({ first }, turn) =>
    lines.slice((turns[turn - 1]?.last.index ?? -1) + 1, first.index + 1),
  )
  const after = turns.map(({ last }, turn) =>
    lines.slice(last.index + 1, turns[turn + 1]?.first.index).reverse(),
  )

  /** A common word may be a name too, if it has a capital and is `allowed`. */
  function castAllowing(allowed: (key: string) => boolean): Cast | undefined {
    const mayBeName = ({ key, text }: Word) =>
      !COMMON_WORDS.has(key) || (allowed(key) && CAPITAL.test(text))
    const framesOf = remembering((line: Line) => framesIn(line, mayBeName))
    return (
      likeliest(candidates(before, framesOf), lines, item(turns, 0)) ??
      likeliest(candidates(after, framesOf), lines, item(turns, 0))
    )
  }

  const declared = declaredIn(lines.slice(0, item(turns, 0).first.index))
  return (
    castAllowing((key) => declared.has(key)) ??
    castAllowing((key) => !NEVER_A_NAME.test(key)) ??
    nobody
  )
}

/** An output is read under several rules, which mostly find the same turns. */
const castsOf = remembering<Line[], Map<string, Cast>>(() => new Map())

/** Finds the players as the words that change from turn to turn in an otherwise unchanging line. */
export function castOf(lines: Line[], turns: Span[]): Cast {
  const key = turns.map(({ first, last }) => `${first.index}-${last.index}`).join()
  const cast = castsOf(lines).get(key) ?? findCast(lines, turns)
  castsOf(lines).set(key, cast)
  return cast
}

export const namesIn = (line: Line, { nameOf }: Cast): string[] => [
  ...new Set(line.words.flatMap((word) => nameOf(word) ?? [])),
]

const NAME_FOLLOWS = /(^| )(for|to) /

/** Whose each number is: the name before it, unless its line puts names after their numbers. */
export function ownersIn({ tokens, slots }: Line, { nameOf }: Cast): (string | undefined)[] {
  function nearestNames(inOrder: Line['tokens']) {
    const names: (string | undefined)[] = []
    let name: string | undefined
    for (const token of inOrder) {
      if (isSlot(token)) names[token.index] = name
      else name = nameOf(token) ?? name
    }
    return names
  }
  const [previous, next] = [nearestNames(tokens), nearestNames(tokens.toReversed())]
  return slots.map(({ unit, index }) =>
    NAME_FOLLOWS.test(unit) ? (next[index] ?? previous[index]) : (previous[index] ?? next[index]),
  )
}
