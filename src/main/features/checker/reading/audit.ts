import { item, sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { accountOf, nearestFigure, type Account, type Attempt } from './account'
import {
  bySeat,
  columnOf,
  isAmongAsides,
  isAllZero,
  isAside,
  isCounter,
  isMargin,
  isNobodys,
  isOwned,
  mightBeDice,
  type Column,
  type Sighting,
} from './columns'
import type { Findings } from './findings'
import { explains, firstMiss, puzzleIn, type Figure, type Ledger, type Meaning } from './ledger'
import { valueOf } from './lines'

/** Each costs a pass through the game. No program that can be understood leaves so many open. */
const MOST_OPEN_COLUMNS = 24

/** A mistake that is left when another has been allowed for must show this often to be its own. */
const SLIPS_OF_A_SECOND_MISTAKE = 3

const sizeOf = (columns: Column[]) => sum(columns.map(({ sightings }) => sightings.length))

class Audit<State> {
  account: Account<State>
  readonly #ledger: Ledger<State>
  readonly #findings: Findings
  /** The running figures that were found to be right. */
  readonly #right: { column: Column; figure: Figure<State> }[] = []
  /** The index of its line. What seems to go wrong before it was only upset by its adoption. */
  #firstSlip = 0

  constructor(ledger: Ledger<State>, findings: Findings) {
    this.account = accountOf(ledger, [])
    this.#ledger = ledger
    this.#findings = findings
  }

  get #isByTheRules(): boolean {
    return this.account.adoptions.length === 0
  }

  /** Small numbers may match a figure by chance, so they are tried as details first. */
  explain(column: Column): boolean {
    const seemsFigure = this.#ledger.isLabelled(column) || (isOwned(column) && !mightBeDice(column))
    return seemsFigure
      ? this.#asFigure(column) || this.#asDetail(column)
      : this.#asDetail(column) || this.#asFigure(column)
  }

  excuse(column: Column): boolean {
    if (isAside(column) || (!this.#isByTheRules && this.explain(column))) return true
    if (isAmongAsides(column) && !this.#ledger.isLabelled(column)) return true
    return this.#findings.seen.has('figures') && this.#isAnyOf(this.#ledger.excuses, column)
  }

  #isAnyOf(meanings: Meaning<State>[], column: Column): boolean {
    return meanings.some((meaning) => explains(meaning, column, this.account.states))
  }

  /** Finds the mistakes in these columns, and gives those that are still unexplained. */
  blameEach(columns: Column[]): Column[] {
    // The earliest slip is the cause, and once it is adopted the others may prove to be its effects.
    return columns
      .map((column) => ({
        column,
        slip: columns.length > 1 ? this.#firstSlipIn(column, columns) : 0,
      }))
      .sort((a, b) => a.slip - b.slip)
      .map(({ column }) => column)
      .filter((column) => !this.excuse(column) && !this.#blame(column))
  }

  /** A column with an excuse, such as the plain sum of the dice, is no cause unless it has effects. */
  #firstSlipIn(column: Column, all: Column[]): number {
    const ledger = this.#ledger
    const { states } = this.account
    const latest = this.#isAnyOf(ledger.excuses, column)
      ? Number.MAX_VALUE
      : puzzleIn(ledger, column, states)
    if (latest === puzzleIn({ ...ledger, details: [], excuses: [] }, column, states)) return latest
    const attempt = nearestFigure(ledger, this.account, column)
    if (!attempt?.rejected[0]) return latest
    const follows = (other: Column) =>
      ledger.figures.some((figure) => explains(figure, other, attempt.account.states))
    const others = all.filter((other) => other !== column)
    // One number may follow by chance.
    const isCause = sizeOf(others.filter(follows)) >= Math.min(2, sizeOf(others))
    return isCause ? attempt.rejected[0].line.number : latest
  }

  /** A mistake has effects. If right figures follow that it would have changed, it was misread. */
  #isBelied(
    { figure: own, account, rejected: [first, second] }: Attempt<State>,
    column: Column,
  ): boolean {
    const isUndone =
      second?.isKnown === false &&
      !this.#ledger.isLabelled(column) &&
      !firstMiss(own, { sightings: [second.sighting] }, this.account.states)
    if (isUndone) return true
    const follows = ({ slot }: Sighting) => slot.line.index > (first?.line.index ?? Infinity)
    return this.#right.some(({ column: { sightings }, figure }) =>
      firstMiss(figure, { sightings: sightings.filter(follows) }, account.states),
    )
  }

  #blame(column: Column): boolean {
    const attempt = nearestFigure(this.#ledger, this.account, column)
    if (!attempt || (this.#isByTheRules && this.#isBelied(attempt, column))) return false
    const { figure, account, rejected, strange } = attempt
    const isSure =
      this.#isByTheRules || (strange === 0 && rejected.length >= SLIPS_OF_A_SECOND_MISTAKE)
    // One `print` is fed by one piece of code, so its first slip stands for the rest.
    const first = rejected.find(
      ({ isArguable, line }) => !isArguable && line.index >= this.#firstSlip,
    )
    const arguable = rejected.find(({ isArguable }) => isArguable)
    if (first) {
      this.account = account
      this.#firstSlip ||= first.line.index
      const weight = isSure && first.isKnown ? 'fault' : 'sequel'
      this.#findings[weight](first.line, first.code, first.message)
    } else if (arguable) this.#findings.doubt(arguable.line, arguable.code, arguable.message)
    this.#note(column, figure)
    if (isSure) this.#findings.see(...figure.proves)
    this.#findings.oddities += strange
    this.#findings.misfits += strange + rejected.length / 10
    return true
  }

  doubt(column: Column): void {
    // What stands outside a game, such as a menu, may have any numbers that are no score and nobody's.
    const isOutside = column.sightings.every(({ at }) => at === 0 || at === this.#ledger.steps)
    if (isOutside && isNobodys(column) && !this.#ledger.isLabelled(column)) return
    const { line, values } = item(column.sightings, -1).slot
    const message = phrase('check.doubt.number', { number: values.join(' ') })
    const mayBeThrows = mightBeDice(column) && !column.closes
    this.#findings[mayBeThrows ? 'distrust' : 'doubt'](line, 'unknownNumber', message)
    if (!this.#findings.isBeaten && !this.#findings.isShaky)
      this.#findings.puzzledAt = Math.min(
        this.#findings.puzzledAt,
        puzzleIn(this.#ledger, column, this.account.states),
      )
    this.#findings.misfits += column.sightings.length - 1
  }

  #asDetail(column: Column): boolean {
    if (isCounter(column)) return true
    const detail = this.#ledger.details.find((one) => explains(one, column, this.account.states))
    this.#findings.see(...(detail?.proves ?? []))
    return detail !== undefined
  }

  #asFigure(column: Column): boolean {
    if (isMargin(column)) return false
    const { states } = this.account
    const figureOf = (part: Column) =>
      this.#ledger.figures.find((figure) => explains(figure, part, states))
    const whole = figureOf(column)
    const parts = whole ? [column] : this.#byPhase(column)
    const figures = whole ? [whole] : parts.flatMap((part) => figureOf(part) ?? [])
    if (figures.length < parts.length) return false
    // A score that is lost at the end of a turn would pass for the last throw's, which is nothing.
    if (!whole && !item(figures, -1).proves.includes('figures')) return false
    figures.forEach((figure, index) => {
      const part = item(parts, index)
      if (figure.proves.includes('figures') && !isAllZero(part))
        this.#right.push({ column: part, figure })
      this.#note(part, figure)
      this.#findings.see(...figure.proves)
    })
    return true
  }

  /** The part with the last sighting comes last. */
  #byPhase({ sightings }: Column): Column[] {
    const { phaseOf, steps } = this.#ledger
    const phases = Map.groupBy(sightings, ({ at }) => phaseOf(item(this.account.states, at)))
    return [...phases.values()]
      .sort((a, b) => item(a, -1).at - item(b, -1).at)
      .map((some) => columnOf(some, steps))
  }

  #note({ sightings }: Column, figure: Figure<State>): void {
    for (const { slot } of sightings)
      this.#findings.note(slot.line, figure.note(valueOf(slot) ?? 0))
  }
}

/** Explains each column by the rules, or finds its mistake. Gives the game as the program has it. */
export function audit<State>(
  ledger: Ledger<State>,
  columns: Column[],
  findings: Findings,
): State[] {
  const books = new Audit(ledger, findings)
  if (findings.isBeaten) return books.account.states
  const open = columns
    .filter((column) => !books.explain(column))
    .filter((column) => !books.excuse(column))
  // A number after the game may be let off as a doubt, yet be a fault.
  const mayFit = !findings.isTrial || open.every(({ closes }) => closes)
  const isWorthBlaming = mayFit && open.length <= MOST_OPEN_COLUMNS
  const unexplained = isWorthBlaming
    ? books.blameEach(open.map((column) => bySeat(column, ledger.seats)))
    : open
  for (const column of unexplained) if (!books.excuse(column)) books.doubt(column)
  return books.account.states
}
