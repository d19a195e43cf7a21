import type { Phrase } from '@shared/messages/phrase'
import type { Finding } from '@shared/model/checker'
import type { Line } from './lines'

/** The limit of a reading that asks only whether everything fits, and not what is wrong. */
export const TRIAL = Number.MIN_VALUE

/** What one way of reading an output makes of it. */
export class Findings {
  readonly faults: (Finding<Phrase> & { mayFollow: boolean })[] = []
  readonly doubts: Finding<Phrase>[] = []
  readonly notes: { line: number; note: Phrase }[] = []
  /** The rules that were put to the test, and the cases that were met. */
  readonly seen = new Set<string>()
  readonly throws: { line: number; faces: number[] }[] = []
  readonly players = new Set<string>()
  games = 0
  /** How many things do not fit. The reading with the fewest is believed. */
  misfits = 0
  /** How many scores are wrong, and in no usual way. */
  oddities = 0
  /** The dice themselves may have been misread, so no fault can be trusted. */
  isShaky = false
  /** The first line with a number that nothing explains. What follows may have been misread. */
  puzzledAt = Infinity
  /** From this line on the dice are out of step, and only the first fault says anything. */
  derailedAt = Infinity
  /** With this many misfits the reading is of no use, and need not be finished. */
  readonly #limit: number

  constructor(limit = Infinity) {
    this.#limit = limit
  }

  get isTrial(): boolean {
    return this.#limit === TRIAL
  }

  get isBeaten(): boolean {
    return this.misfits >= this.#limit
  }

  fault(line: Line | null, code: string, message: Phrase): void {
    this.faults.push({ line: line?.number ?? null, code, message, mayFollow: false })
    this.misfits++
  }

  /** A fault that another, or a misreading, may have caused. It is told only where neither can have. */
  sequel(line: Line, code: string, message: Phrase): void {
    this.faults.push({ line: line.number, code, message, mayFollow: true })
    this.misfits++
  }

  doubt(line: Line | null, code: string, message: Phrase): void {
    this.doubts.push({ line: line?.number ?? null, code, message })
    this.misfits++
  }

  /** A doubt about the whole reading. */
  distrust(line: Line | null, code: string, message: Phrase): void {
    this.doubt(line, code, message)
    this.isShaky = true
  }

  see(...codes: string[]): void {
    for (const code of codes) this.seen.add(code)
  }

  note({ number }: Line, note: Phrase): void {
    this.notes.push({ line: number, note })
  }
}

/** A reading that finds no game, and so explains none of the numbers. */
export function nothingIn(lines: Line[], line: Line | null, advice: Phrase): Findings {
  const findings = new Findings()
  findings.distrust(line, 'noThrows', advice)
  for (const { slots } of lines) findings.misfits += Math.max(1, slots.length)
  return findings
}

/** Reads in each way until one fits wholly, and gives the best. */
export function bestOf<Way>(
  ways: Iterable<Way>,
  limit: number,
  read: (way: Way, limit: number) => Findings,
): Findings {
  let best: Findings | undefined
  for (const way of ways) {
    const findings = read(way, Math.min(limit, best?.misfits ?? Infinity))
    if (!best || findings.misfits < best.misfits) best = findings
    if (best.misfits === 0) break
  }
  return best ?? new Findings()
}

export const distinct = <T>(lists: T[][]): T[][] => [
  ...new Map(lists.map((list) => [String(list), list])).values(),
]
