import type { Finding } from '@shared/check'
import type { Phrase } from '@shared/messages/phrase'
import type { Line } from './lines'

/** What one way of reading an output makes of it. */
export class Findings {
  /** One that `mayFollow` is told only if nothing went wrong before it. */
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
  /** The dice themselves may have been misread, so no fault can be trusted. */
  isShaky = false
  /** From this line on the dice are out of step, and what follows says little. */
  derailedAt = Infinity

  fault(line: Line | null, code: string, message: Phrase, mayFollow = false): void {
    this.faults.push({ line: line?.number ?? null, code, message, mayFollow })
    this.misfits++
  }

  doubt(line: Line | null, code: string, message: Phrase, isShaky = false): void {
    this.doubts.push({ line: line?.number ?? null, code, message })
    this.misfits++
    this.isShaky ||= isShaky
  }

  note({ number }: Line, note: Phrase): void {
    this.notes.push({ line: number, note })
  }
}

/** Reads in each way until one fits wholly, and gives the best. */
export function bestOf<Way>(ways: Iterable<Way>, read: (way: Way) => Findings): Findings {
  let best: Findings | undefined
  for (const way of ways) {
    const findings = read(way)
    if (!best || findings.misfits < best.misfits) best = findings
    if (best.misfits === 0) break
  }
  return best ?? new Findings()
}
