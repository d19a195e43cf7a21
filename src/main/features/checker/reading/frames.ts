import { isSlot, isWithin, type Line, type Word } from './lines'
import { keyOf } from './mentions'

/** Enough for several games with new players in each. */
const MOST_NAMES = 24
const MOST_CANDIDATES = 8

type Frames = Map<string, Word[]>

/** Each run of words that might be a name, with the rest of its line as a frame around it. */
export function framesIn(line: Line, mayBeName: (word: Word) => boolean): Frames {
  const parts: (string | Word[])[] = []
  for (const token of line.tokens) {
    const run = parts.at(-1)
    if (isSlot(token)) parts.push('0')
    else if (!mayBeName(token)) parts.push(token.key)
    else if (Array.isArray(run) && !token.startsClause) run.push(token)
    else parts.push([token])
  }
  // Only a name's nearest neighbours count, since the end of a line may follow the dice.
  const wordAt = (index: number) => {
    const part = parts[index] ?? ''
    return typeof part === 'string' ? part : '*'
  }
  const frames: Frames = new Map()
  parts.forEach((part, index) => {
    if (Array.isArray(part)) frames.set(`${index} ${wordAt(index - 1)} ${wordAt(index + 1)}`, part)
  })
  return frames
}

/** Takes off the words that all the runs begin or end with: "Go Ana" and "Go Ben". */
function trimmed(runs: Word[][]): Word[][] {
  const share = (end: number) =>
    runs.every((run) => run.length > 1 && run.at(end)?.key === runs[0]?.at(end)?.key)
  while (share(0)) runs = runs.map((run) => run.slice(1))
  while (share(-1)) runs = runs.map((run) => run.slice(0, -1))
  return runs
}

interface Filling {
  line: Line
  run: Word[]
}

/** Where several lines have the same frame, the last wins. */
function fillingsOf(lines: Line[], framesOf: (line: Line) => Frames): Map<string, Filling> {
  const fillings = new Map<string, Filling>()
  for (const line of lines)
    for (const [frame, run] of framesOf(line)) fillings.set(frame, { line, run })
  return fillings
}

/** By turn, the words that may be its player's name, and their line. */
export interface Candidate {
  runs: Word[][]
  lines: Line[]
}

/** The frames that every turn has among its lines, filled with different words. */
export function candidates(byTurn: Line[][], framesOf: (line: Line) => Frames): Candidate[] {
  const shared = new Map<string, Filling[]>()
  for (const [turn, lines] of byTurn.entries()) {
    const inTurn = fillingsOf(lines, framesOf)
    if (turn === 0) for (const frame of inTurn.keys()) shared.set(frame, [])
    for (const [frame, fillings] of shared) {
      const filling = inTurn.get(frame)
      if (filling) fillings.push(filling)
      else shared.delete(frame)
    }
    if (shared.size === 0) break
  }
  return shared
    .values()
    .map((fillings) => ({
      runs: trimmed(fillings.map(({ run }) => run)),
      lines: fillings.map(({ line }) => line),
    }))
    .filter(({ runs }) => isWithin(new Set(runs.map(keyOf)).size, { min: 2, max: MOST_NAMES }))
    .take(MOST_CANDIDATES)
    .toArray()
}
