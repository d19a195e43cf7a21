import type { Finding, LogicReport, Verdict } from '@shared/check'
import { CLASSIC, KINDS, variantKey, type Kind, type Variant } from '@shared/games'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { ENOUGH_DICE, faultInDice } from './dice'
import type { Line as PastedLine } from './pasted'
import type { Reader } from './reader'
import { READERS } from './readers'
import type { Findings } from './reading/findings'
import type { Line } from './reading/lines'
import { scan } from './reading/scan'
import type { Exercised } from './untried/case'

/** `exercised` is null where the dice themselves may have been misread. */
export type Reading = Omit<LogicReport<Phrase>, 'untried'> & { exercised: Exercised | null }

const byLine = <T extends Finding<Phrase>>(findings: T[]): T[] =>
  findings.toSorted((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity) || 0)

/** The first of each code. A mistake that is made in every turn is still one mistake. */
const onceEach = (findings: Finding<Phrase>[]): Finding<Phrase>[] =>
  [...Map.groupBy(findings, ({ code }) => code).values()].flatMap(([first]) =>
    first ? { line: first.line, code: first.code, message: first.message } : [],
  )

function faultsOf({ faults, throws, isShaky, derailedAt }: Findings): Finding<Phrase>[] {
  if (isShaky) return []
  const all = byLine(faults)
  const derailing = all.findIndex(({ line }) => (line ?? 0) >= derailedAt)
  const ordered = derailing < 0 ? all : all.slice(0, derailing + 1)
  // Dice that are out of step may include stuck ones, shown again.
  const message = derailedAt === Infinity && faultInDice(throws.map(({ faces }) => faces))
  const impossible = throws.flatMap(({ line, faces }) =>
    faces
      .filter((face) => face < 1 || face > 6)
      .map((face) => ({ line, code: 'fairDice', message: phrase('check.fault.face', { face }) })),
  )
  const own = ordered.filter(({ mayFollow }, index) => index === 0 || !mayFollow)
  return onceEach(
    byLine([
      ...impossible,
      ...own,
      ...(message ? [{ line: null, code: 'fairDice', message }] : []),
    ]),
  )
}

/** Reads one output under any rules, and splits it into words only once for each size of throw. */
function readerOf(pasted: PastedLine[]) {
  const scanned = new Map<number, Line[]>()
  function linesFor<K extends Kind>({ kind, rules }: Variant<K>): Line[] {
    const longest = READERS[kind].longestThrow(rules)
    if (!scanned.has(longest)) scanned.set(longest, scan(pasted, longest))
    return scanned.get(longest) ?? []
  }
  return {
    read: <K extends Kind>(variant: Variant<K>) =>
      READERS[variant.kind].read(linesFor<K>(variant), variant.rules),
    others<K extends Kind>(variant: Variant<K>): Variant[] {
      const reader: Reader<K> = READERS[variant.kind]
      return reader
        .otherRules(linesFor<K>(variant), variant.rules)
        .map((rules) => ({ kind: variant.kind, rules }) as Variant)
    },
  }
}

/** So many lines without a word are no program's output, and would take long to make sense of. */
const isFlood = (pasted: PastedLine[]) =>
  pasted.length > 1000 && !pasted.some(({ text }) => /\p{L}/u.test(text))

/** Says whether a program's output keeps to the rules, in whatever words it is. */
export function checkLogic(variant: Variant, pasted: PastedLine[]): Reading {
  const { read, others } = readerOf(isFlood(pasted) ? [] : pasted)
  const findings = read(variant)
  const faults = faultsOf(findings)
  const verdict: Verdict =
    faults.length > 0 ? 'wrong' : findings.misfits > 0 || findings.isShaky ? 'unclear' : 'right'

  const otherGames = KINDS.filter((kind) => findings.isShaky && kind !== variant.kind).map(
    (kind) => ({ kind, rules: CLASSIC[kind] }) as Variant,
  )
  const alternatives = findings.misfits > 0 ? [...others(variant), ...otherGames] : []
  const untested = new Map(alternatives.map((other) => [variantKey(other), other]))
  untested.delete(variantKey(variant))
  const fits = untested.values().find((other) => read(other).misfits === 0) ?? null

  const { seen, throws } = findings
  if (throws.flatMap(({ faces }) => faces).length >= ENOUGH_DICE) seen.add('fairDice')
  const rules = [
    ...READERS[variant.kind].rules,
    { code: 'fairDice', name: phrase('check.rule.fairDice') },
  ]
  const isBroken = (code: string) => faults.some((fault) => fault.code === code)
  const isKept = (code: string) => seen.has(code) && !findings.isShaky && !findings.faults.some((fault) => fault.code === code)
  return {
    verdict,
    faults,
    doubts: onceEach(byLine(findings.doubts)),
    checks: rules.map((rule) => ({
      ...rule,
      result: isBroken(rule.code) ? 'broken' : isKept(rule.code) ? 'kept' : 'unseen',
    })),
    read: Array.from(
      Map.groupBy(findings.notes, ({ line }) => line),
      ([line, all]) => ({ line, notes: all.map(({ note }) => note) }),
    ).sort((a, b) => a.line - b.line),
    players: [...findings.players],
    games: findings.games,
    fits,
    exercised: findings.isShaky ? null : { seen, throws },
  }
}
