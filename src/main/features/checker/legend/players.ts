// Finds the players as the words that change from turn to turn in an otherwise unchanging line.
import { item, range } from '@shared/lists'
import { isField, isWithin, type Line, type Word } from '../fields/line'
import { firstLine, lastLine, type Turn } from '../judge/game'
import { remembering } from '../remembering'
import { keyOf, mentionsOf } from './mentions'
import { ASKS_NAME, COMMON_WORDS, NEVER_A_NAME } from './words'

export interface Players {
  /** By turn, who took it, and the line that says so. Empty if the output names nobody. */
  takers: { name: string; line: Line }[]
  nameOf: (word: Word) => string | undefined
  /** A line with "@" for each name and "#" for each field. One `print` has one template. */
  templateOf: (line: Line) => string
}

/** Enough for several games with new players in each. */
const NAMES = { min: 2, max: 24 }
const MOST_CANDIDATES = 8

const singular = (key: string) => (key === 'dice' ? 'die' : key.replace(/s$/, ''))

function playersWith(takers: Players['takers'], nameOf: Players['nameOf']): Players {
  const templateOf = remembering(({ tokens }: Line) =>
    tokens
      .map((token) => (isField(token) ? '#' : nameOf(token) ? '@' : singular(token.key)))
      .filter((part, at, parts) => part !== '@' || parts[at - 1] !== '@')
      .join(' '),
  )
  return { takers, nameOf, templateOf }
}

export const NOBODY = playersWith([], () => undefined)

/** Deals the turns round to players whom the output does not name. */
export function numberedPlayers(turns: Turn[], seats: number): Players {
  const names = new Map(range(seats, 1).map((seat) => [`player${seat}`, `Player ${seat}`]))
  const takers = turns.map((turn, index) => ({
    name: `Player ${(index % seats) + 1}`,
    line: firstLine(turn),
  }))
  return playersWith(takers, ({ key }) => names.get(key))
}

export const namesIn = (line: Line, { nameOf }: Players): string[] => [
  ...new Set(line.words.flatMap((word) => nameOf(word) ?? [])),
]

/** Words that may be a name. */
interface Run {
  line: Line
  words: Word[]
}

/** Each run of a line, by its place and its neighbours. The line's end may vary with the dice. */
function runsIn(line: Line, mayBeName: (word: Word) => boolean): [string, Run][] {
  const parts: (string | Word[])[] = []
  for (const token of line.tokens) {
    const run = parts.at(-1)
    if (isField(token)) parts.push('0')
    else if (!mayBeName(token)) parts.push(token.key)
    else if (Array.isArray(run) && !token.startsClause) run.push(token)
    else parts.push([token])
  }
  const wordAt = (at: number) => (Array.isArray(parts[at]) ? '*' : parts[at])
  return parts.flatMap((words, at) =>
    Array.isArray(words) ? [[`${at} ${wordAt(at - 1)} ${wordAt(at + 1)}`, { line, words }]] : [],
  )
}

/** Takes off the words that all the runs begin or end with: "Go Ana" and "Go Ben". */
function trimmed(runs: Run[]): Run[] {
  const share = (end: number) =>
    runs.every(
      ({ words }) => words.length > 1 && words.at(end)?.key === runs[0]?.words.at(end)?.key,
    )
  while (share(0)) runs = runs.map((run) => ({ ...run, words: run.words.slice(1) }))
  while (share(-1)) runs = runs.map((run) => ({ ...run, words: run.words.slice(0, -1) }))
  return runs
}

/** The places that every turn fills, with different words. Of several lines, the last counts. */
function candidatesIn(byTurn: Line[][], runsOf: (line: Line) => [string, Run][]): Run[][] {
  const shared = new Map<string, Run[]>()
  for (const [turn, lines] of byTurn.entries()) {
    const inTurn = new Map(lines.flatMap(runsOf))
    if (turn === 0) for (const place of inTurn.keys()) shared.set(place, [])
    for (const [place, runs] of shared) {
      const run = inTurn.get(place)
      if (run) runs.push(run)
      else shared.delete(place)
    }
    if (shared.size === 0) break
  }
  return [...shared.values()]
    .map(trimmed)
    .filter((runs) => isWithin(new Set(runs.map(({ words }) => keyOf(words))).size, NAMES))
    .slice(0, MOST_CANDIDATES)
}

/** How many turns are taken by whoever had the turn a round before, at the best round length. */
function regularity(runs: Run[]): number {
  const names = runs.map(({ words }) => keyOf(words))
  const repeats = (seats: number) =>
    names.filter((name, turn) => name === names[turn - seats]).length
  return Math.max(...range(5, 2).map(repeats)) - repeats(1)
}

/** A cheer that is picked at random also changes, but keeps no order and is printed in one place. */
function isCredible(players: Players, lines: Line[], regular: number): boolean {
  const { takers, templateOf } = players
  if (takers.some(({ name }) => name === '')) return false
  if (takers.every(({ name }) => /^player ?\d$/i.test(name))) return true
  const common = takers.filter(({ name }) => COMMON_WORDS.has(name.toLowerCase())).length
  const isOnePrint = new Set(takers.map(({ line }) => templateOf(line))).size === 1
  if (common === takers.length && !isOnePrint) return false
  if (regular >= Math.max(2, takers.length / 2)) return true
  if (common === takers.length || (common > 0 && !isOnePrint)) return false
  const templates = new Map(takers.map(({ name }) => [name, new Set<string>()]))
  for (const line of lines)
    for (const name of namesIn(line, players)) templates.get(name)?.add(templateOf(line))
  const namedElsewhere = [...templates.values()].filter(({ size }) => size > 1).length
  const alternates = takers.every(({ name }, turn) => name !== takers[turn - 1]?.name)
  return namedElsewhere === templates.size || (alternates && namedElsewhere > 0)
}

/** A title may pass for the first player, whose turn then speaks only of somebody else. */
function startsWithTitle(players: Players, lines: Line[], first: Turn): boolean {
  const { name, line } = item(players.takers, 0)
  const inTurn = lines.slice(line.index + 1, lastLine(first).index + 1)
  const named = inTurn.flatMap((one) => namesIn(one, players))
  const hasNoOtherTurn = players.takers.filter((taker) => taker.name === name).length === 1
  return hasNoOtherTurn && named.length > 0 && !named.includes(name)
}

export function playersOf(lines: Line[], turns: Turn[]): Players {
  if (turns.length < 2) return NOBODY
  const [firsts, lasts] = [turns.map(firstLine), turns.map(lastLine)]
  // The line nearest to the dice comes last.
  const before = firsts.map(({ index }, at) =>
    lines.slice((lasts[at - 1]?.index ?? -1) + 1, index + 1),
  )
  const after = lasts.map(({ index }, at) =>
    lines.slice(index + 1, firsts[at + 1]?.index).reverse(),
  )
  // A name that was asked for may be a common word: "Even Steven".
  const typed = item(before, 0).flatMap(({ text }) => ASKS_NAME.exec(text.slice(0, 200))?.slice(1))
  const declared = new Set(typed.join(' ').toLowerCase().split(' '))

  for (const isAllowed of [
    (key: string) => declared.has(key),
    (key: string) => !NEVER_A_NAME.test(key),
  ]) {
    const mayBeName = ({ key, text }: Word) =>
      !COMMON_WORDS.has(key) || (isAllowed(key) && /^\p{Lu}/u.test(text))
    const runsOf = remembering((line: Line) => runsIn(line, mayBeName))
    for (const byTurn of [before, after])
      for (const runs of candidatesIn(byTurn, runsOf).sort(
        (a, b) => regularity(b) - regularity(a),
      )) {
        const mentions = mentionsOf(
          runs.map(({ words }) => words),
          lines,
        )
        const takers = runs.map(({ words, line }) => ({
          name: mentions.get(item(words, 0)) ?? '',
          line,
        }))
        const players = playersWith(takers, (word) => mentions.get(word))
        const isBelieved = isCredible(players, lines, regularity(runs))
        if (isBelieved && !startsWithTitle(players, lines, item(turns, 0))) return players
      }
  }
  return NOBODY
}
