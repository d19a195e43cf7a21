import { item, range } from '@shared/lists'
import { isSlot, type Line, type Slot, type Word } from './lines'
import { COMMON_WORDS } from './vocabulary'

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

/** Each run of words that might be a name, with the rest of its line as a frame around it. */
function framesIn(line: Line, mayBeName: (word: Word) => boolean): Map<string, Word[]> {
  const parts: (string | Word[])[] = []
  for (const token of line.tokens) {
    const run = parts.at(-1)
    if (isSlot(token)) parts.push('0')
    else if (!mayBeName(token)) parts.push(token.key)
    else if (Array.isArray(run) && !token.startsClause) run.push(token)
    else parts.push([token])
  }
  // Only a name's nearest neighbours count, since the end of a line may follow the dice.
  const wordAt = (index: number) => (typeof parts[index] === 'object' ? '*' : (parts[index] ?? ''))
  return new Map(
    parts.flatMap((part, index): [string, Word[]][] =>
      Array.isArray(part) ? [[`${index} ${wordAt(index - 1)} ${wordAt(index + 1)}`, part]] : [],
    ),
  )
}

/** Takes off the words that all the runs begin or end with: "Go Ana" and "Go Ben". */
function trimmed(runs: Word[][]): Word[][] {
  const share = (end: number) =>
    runs.every((run) => run.length > 1 && run.at(end)?.key === runs[0]?.at(end)?.key)
  while (share(0)) runs = runs.map((run) => run.slice(1))
  while (share(-1)) runs = runs.map((run) => run.slice(0, -1))
  return runs
}

const keyOf = (words: Word[]) => words.map(({ key }) => key).join(' ')

interface Candidate {
  runs: Word[][]
  lines: Line[]
}

/** The frames that every turn has among its lines, filled with different words. */
function candidates(byTurn: Line[][], frames: Map<string, Word[]>[]): Candidate[] {
  const found = byTurn.map(
    (lines) =>
      new Map(
        lines.flatMap((line) =>
          Array.from(item(frames, line.index), ([frame, run]) => [frame, { line, run }] as const),
        ),
      ),
  )
  return [...item(found, 0).keys()].flatMap((frame) => {
    const fillings = found.flatMap((inTurn) => inTurn.get(frame) ?? [])
    const runs = trimmed(fillings.map(({ run }) => run))
    const varies = new Set(runs.map(keyOf)).size > 1
    return fillings.length === found.length && varies
      ? { runs, lines: fillings.map(({ line }) => line) }
      : []
  })
}

/** Finds each word that belongs to a name: in the whole name, or alone if only one name has it. */
function mentionsOf(runs: Word[][], lines: Line[]): Map<Word, string> {
  const names = [...new Map(runs.toReversed().map((run) => [keyOf(run), run])).values()]
  const byFirstWord = Map.groupBy(
    names.sort((a, b) => b.length - a.length),
    ([first]) => first?.key,
  )
  const owners = Map.groupBy(
    names.flatMap((name) => name.map(({ key }) => ({ key, name }))),
    ({ key }) => key,
  )
  const mentions = new Map<Word, string>()
  for (const { words } of lines) {
    words.forEach((word, at) => {
      if (mentions.has(word)) return
      const whole = byFirstWord
        .get(word.key)
        ?.find((name) => name.every(({ key }, next) => words[at + next]?.key === key))
      const [only, ...others] = COMMON_WORDS.has(word.key) ? [] : (owners.get(word.key) ?? [])
      const name = whole ?? (others.length === 0 ? only?.name : undefined)
      for (const part of name ? words.slice(at, at + (whole?.length ?? 1)) : [])
        mentions.set(part, (name ?? []).map(({ text }) => text).join(' '))
    })
  }
  return mentions
}

function castWith(takers: Cast['takers'], mentions: Map<Word, string>, lines: Line[]): Cast {
  const singular = (key: string) => (key === 'dice' ? 'die' : key.replace(/s$/, ''))
  const shapes = lines.map(({ tokens }) =>
    tokens
      .map((token) => (isSlot(token) ? '#' : mentions.has(token) ? '@' : singular(token.key)))
      .join(' ')
      .replace(/@( @)+/g, '@'),
  )
  return {
    takers,
    nameOf: (word) => mentions.get(word),
    shapeOf: ({ index }) => item(shapes, index),
  }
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
  const shapes = new Map(takers.map(({ name }) => [name, new Set<string>()]))
  for (const line of lines)
    for (const name of namesIn(line, cast)) shapes.get(name)?.add(shapeOf(line))
  const isNamedElsewhere = ({ size }: Set<string>) => size > 1
  const alternates = takers.every(({ name }, turn) => name !== takers[turn - 1]?.name)
  return (
    merit >= Math.max(2, takers.length / 2) ||
    shapes.values().every(isNamedElsewhere) ||
    (alternates && shapes.values().some(isNamedElsewhere))
  )
}

/** Finds the players as the words that change from turn to turn in an otherwise unchanging line. */
export function castOf(lines: Line[], turns: Span[]): Cast {
  const declared = declaredIn(lines.slice(0, item(turns, 0).first.index))
  const mayBeName = ({ key, text }: Word) =>
    !COMMON_WORDS.has(key) || (declared.has(key) && /^\p{Lu}/u.test(text))
  const frames = lines.map((line) => framesIn(line, mayBeName))
  // The line nearest to the dice is read last, and so wins.
  const before = turns.map(({ first }, turn) =>
    lines.slice((turns[turn - 1]?.last.index ?? -1) + 1, first.index + 1),
  )
  const after = turns.map(({ last }, turn) =>
    lines.slice(last.index + 1, turns[turn + 1]?.first.index).reverse(),
  )

  const castsFrom = (byTurn: Line[][]) =>
    candidates(byTurn, frames).flatMap((found) => {
      const mentions = mentionsOf(found.runs, lines)
      const takers = found.runs.map((run, turn) => ({
        name: mentions.get(item(run, 0)) ?? '',
        line: item(found.lines, turn),
      }))
      const cast = castWith(takers, mentions, lines)
      const merit = regularity(takers.map(({ name }) => name))
      return isCredible(cast, lines, merit) ? { cast, merit } : []
    })
  const best = (byTurn: Line[][]) => castsFrom(byTurn).sort((a, b) => b.merit - a.merit)[0]?.cast
  return best(before) ?? best(after) ?? castWith([], new Map(), lines)
}

export const namesIn = (line: Line, { nameOf }: Cast): string[] => [
  ...new Set(line.words.flatMap((word) => nameOf(word) ?? [])),
]

/** Whose number it is: the name before it, unless its line puts names after their numbers. */
export function ownerOf(slot: Slot, { nameOf }: Cast): string | undefined {
  const { tokens } = slot.line
  const names = tokens.map((token) => (isSlot(token) ? undefined : nameOf(token)))
  const at = tokens.indexOf(slot)
  const next = names.slice(at).find(Boolean)
  const previous = names.slice(0, at).findLast(Boolean)
  return /(^| )(for|to) /.test(slot.unit) ? (next ?? previous) : (previous ?? next)
}
