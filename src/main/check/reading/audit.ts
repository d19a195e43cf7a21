import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { accountOf, nearestFigure, type Account } from './account'
import {
  columnOf,
  isAside,
  isCounter,
  isNobodys,
  isOwned,
  mightBeDice,
  type Column,
} from './columns'
import type { Findings } from './findings'
import { explains, type Figure, type Ledger } from './ledger'
import { valueOf } from './lines'

/** Each costs a pass through the game. No program that can be understood leaves so many open. */
const MOST_OPEN_COLUMNS = 24

/** A mistake that is left when another has been allowed for must show this often to be its own. */
const SLIPS_OF_A_SECOND_MISTAKE = 3

class Audit<State> {
  account: Account<State>
  readonly #ledger: Ledger<State>
  readonly #findings: Findings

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
    const { states } = this.account
    return (
      this.#findings.seen.has('figures') &&
      this.#ledger.excuses.some((excuse) => explains(excuse, column, states))
    )
  }

  /** Finds the mistakes in these columns, and gives those that are still unexplained. */
  blameEach(columns: Column[]): Column[] {
    // The earliest slip is the cause, and once it is adopted the others may prove to be its effects.
    return columns
      .map((column) => ({ column, slip: columns.length > 1 ? this.#firstSlipIn(column) : 0 }))
      .sort((a, b) => a.slip - b.slip)
      .map(({ column }) => column)
      .filter((column) => !this.excuse(column) && !this.#blame(column))
  }

  #firstSlipIn(column: Column): number {
    const slip = nearestFigure(this.#ledger, this.account, column)?.slips[0]
    return slip?.line.index ?? Number.MAX_VALUE
  }

  #blame(column: Column): boolean {
    const attempt = nearestFigure(this.#ledger, this.account, column)
    if (!attempt) return false
    const { figure, account, slips, strange } = attempt
    const isSure =
      this.#isByTheRules || (strange === 0 && slips.length >= SLIPS_OF_A_SECOND_MISTAKE)
    this.account = account
    this.#note(column, figure)
    if (isSure) this.#findings.see(...figure.proves)
    // One `print` is fed by one piece of code, so its first slip stands for the rest.
    const [first] = slips
    if (first) this.#findings[isSure ? 'fault' : 'sequel'](first.line, first.code, first.message)
    this.#findings.misfits += strange + slips.length / 10
    return true
  }

  doubt(column: Column): void {
    // What follows a game, such as a menu, may have any numbers that are nobody's.
    if (column.closes && isNobodys(column)) return
    const { line, values } = item(column.sightings, -1).slot
    const message = phrase('check.doubt.number', { number: values.join(' ') })
    const mayBeThrows = mightBeDice(column) && !column.closes
    this.#findings[mayBeThrows ? 'distrust' : 'doubt'](line, 'unknownNumber', message)
    this.#findings.misfits += column.sightings.length - 1
  }

  #asDetail(column: Column): boolean {
    if (isCounter(column)) return true
    const detail = this.#ledger.details.find((one) => explains(one, column, this.account.states))
    this.#findings.see(...(detail?.proves ?? []))
    return detail !== undefined
  }

  #asFigure(column: Column): boolean {
    const { states } = this.account
    const figureOf = (part: Column) =>
      this.#ledger.figures.find((figure) => explains(figure, part, states))
    const whole = figureOf(column)
    const parts = whole ? [column] : this.#byPhase(column)
    const figures = whole ? [whole] : parts.flatMap((part) => figureOf(part) ?? [])
    if (figures.length < parts.length) return false
    figures.forEach((figure, index) => {
      this.#note(item(parts, index), figure)
      this.#findings.see(...figure.proves)
    })
    return true
  }

  #byPhase({ sightings }: Column): Column[] {
    const { phaseOf, steps } = this.#ledger
    const phases = Map.groupBy(sightings, ({ at }) => phaseOf(item(this.account.states, at)))
    return Array.from(phases.values(), (some) => columnOf(some, steps))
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
  if (findings.hasFailedTrial) return books.account.states
  const open = columns
    .filter((column) => !books.explain(column))
    .filter((column) => !books.excuse(column))
  // A number after the game may be let off as a doubt, yet be a fault.
  const mayFit = !findings.isTrial || open.every(({ closes }) => closes)
  const isWorthBlaming = mayFit && open.length <= MOST_OPEN_COLUMNS
  const unexplained = isWorthBlaming ? books.blameEach(open) : open
  for (const column of unexplained) if (!books.excuse(column)) books.doubt(column)
  return books.account.states
}
