// Finds the game or the house rules that an output keeps to, when it does not keep to the chosen ones.
import { CLASSIC, KINDS, variantKey, type Kind, type Variant } from '@shared/games'
import type { LogicReport } from '@shared/model/checker'
import { check } from './check'
import { splitIntoFields } from './fields'
import type { Line } from './fields/line'
import { fitsWholly } from './legend'
import type { PrintedLine } from './printed'
import { READERS } from './readers'
import type { Report } from './report'

const classic = (kind: Kind) => ({ kind, rules: CLASSIC[kind] }) as Variant

/** The game that an output plainly shows, if only one. A few lines are enough to tell. */
export function gameShownBy(printed: PrintedLine[]): Kind | undefined {
  const texts = printed.slice(0, 200).map(({ text }) => text.slice(0, 200))
  const shown = KINDS.filter((kind) => READERS[kind].isPlainlyIn(texts))
  return shown.length === 1 ? shown[0] : undefined
}

function otherRules<K extends Kind>(
  variant: Variant<K>,
  printed: PrintedLine[],
  { lines }: Report['legend'],
) {
  const reader = READERS[variant.kind]
  const byDice = new Map<number, Line[]>([[reader.diceInRoll(variant.rules), lines]])
  const others = reader
    .otherRules(lines, variant.rules)
    .map((rules) => ({ kind: variant.kind, rules }))
  const untested = new Map(others.map((other) => [variantKey(other), other]))
  untested.delete(variantKey(variant))
  return untested.values().find(({ rules }) => {
    const dice = reader.diceInRoll(rules)
    byDice.set(dice, byDice.get(dice) ?? splitIntoFields(printed, dice))
    return fitsWholly(byDice.get(dice) ?? [], reader, rules)
  }) as Variant | undefined
}

export function alternativesTo(
  variant: Variant,
  printed: PrintedLine[],
  report: Report,
): Pick<LogicReport, 'fits' | 'otherGame'> {
  if (report.verdict === 'right' || report.isStopped) return { fits: null, otherGame: null }
  const shown = gameShownBy(printed)
  const others = KINDS.filter((kind) => kind !== variant.kind && (shown ?? kind) === kind)
  for (const other of others.map(classic)) {
    const { verdict, legend } = check(other, printed)
    if (shown || (legend.isSure && legend.cost < report.legend.cost))
      return { fits: verdict === 'right' ? other : null, otherGame: other.kind }
  }
  return { fits: otherRules(variant, printed, report.legend) ?? null, otherGame: null }
}
