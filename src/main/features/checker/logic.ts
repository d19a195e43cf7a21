import { CLASSIC, KINDS, variantKey, type Kind, type Variant } from '@shared/games'
import { sum } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Finding, LogicReport, RuleCheck } from '@shared/model/checker'
import { ENOUGH_DICE, faultInDice } from './dice'
import type { Line as PastedLine } from './pasted'
import type { Reader } from './reader'
import { READERS } from './readers'
import { Findings, TRIAL } from './reading/findings'
import { isWithin, PIPS, type Line } from './reading/lines'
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

const impossibleFaces = ({ throws }: Findings): Findings['faults'] =>
  throws.flatMap(({ line, faces }) =>
    faces
      .filter((face) => !isWithin(face, PIPS))
      .map((face) => phrase('check.fault.face', { face }))
      .map((message) => ({ line, code: 'fairDice', message, mayFollow: false })),
  )

/** The faults that stand by themselves, and are not the effects of others. */
function faultsOf(findings: Findings): Finding<Phrase>[] {
  const { faults, throws, isShaky, puzzledAt, derailedAt } = findings
  if (isShaky) return []
  const all = byLine([...impossibleFaces(findings), ...faults])
  const derailing = all.findIndex(({ line }) => (line ?? 0) >= derailedAt)
  const inStep = derailing < 0 ? all : all.slice(0, derailing + 1)
  const own = inStep.filter(
    ({ mayFollow, line }, index) => !mayFollow || (index === 0 && (line ?? 0) <= puzzledAt),
  )
  // Dice that are out of step may include stuck ones, shown again.
  const message = derailing < 0 && faultInDice(throws.map(({ faces }) => faces))
  return onceEach(message ? [...own, { line: null, code: 'fairDice', message }] : own)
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
    read: <K extends Kind>(variant: Variant<K>, limit = Infinity) =>
      READERS[variant.kind].read(linesFor<K>(variant), variant.rules, limit),
    others<K extends Kind>(variant: Variant<K>): Variant[] {
      const reader: Reader<K> = READERS[variant.kind]
      return reader
        .otherRules(linesFor<K>(variant), variant.rules)
        .map((rules) => ({ kind: variant.kind, rules }) as Variant)
    },
  }
}

/** More is an endless loop's output, or with no words no program's, and would take long to read. */
const MOST_LINES = { worded: 20_000, bare: 1000 }

function tooMany(pasted: PastedLine[]): Findings | undefined {
  const limit = pasted.some(({ text }) => /\p{L}/u.test(text)) ? MOST_LINES.worded : MOST_LINES.bare
  if (pasted.length <= limit) return undefined
  const findings = new Findings()
  findings.doubt(null, 'tooLong', phrase('check.doubt.tooLong', { limit }))
  return findings
}

/** The other game, or the first of the other rules, that the output keeps to wholly. */
function fitOf(variant: Variant, findings: Findings, reader: ReturnType<typeof readerOf>) {
  if (findings.misfits === 0) return null
  for (const kind of KINDS.filter((kind) => findings.isShaky && kind !== variant.kind)) {
    const other = { kind, rules: CLASSIC[kind] } as Variant
    const { isShaky, misfits } = reader.read(other, TRIAL)
    // No house rule turns one game into another.
    if (!isShaky) return misfits === 0 ? other : null
  }
  const untested = new Map(reader.others(variant).map((other) => [variantKey(other), other]))
  untested.delete(variantKey(variant))
  return untested.values().find((other) => reader.read(other, TRIAL).misfits === 0) ?? null
}

/** A rule whose fault was left out as another's effect gets neither a tick nor a cross. */
function checksOf(kind: Kind, findings: Findings, faults: Finding<Phrase>[]): RuleCheck<Phrase>[] {
  const { seen, throws, isShaky } = findings
  const hasEnoughDice = sum(throws.map(({ faces }) => faces.length)) >= ENOUGH_DICE
  function resultOf(code: string) {
    if (faults.some((fault) => fault.code === code)) return 'broken'
    if (isShaky || findings.faults.some((fault) => fault.code === code)) return 'unseen'
    const isTested =
      code === 'fairDice' ? hasEnoughDice && findings.derailedAt === Infinity : seen.has(code)
    return isTested ? 'kept' : 'unseen'
  }
  const rules = [...READERS[kind].rules, { code: 'fairDice', name: phrase('check.rule.fairDice') }]
  return rules.map((rule) => ({ ...rule, result: resultOf(rule.code) }))
}

/** Says whether a program's output keeps to the rules, in whatever words it is. */
export function checkLogic(variant: Variant, pasted: PastedLine[]): Reading {
  const flood = tooMany(pasted)
  const reader = readerOf(flood ? [] : pasted)
  const findings = flood ?? reader.read(variant)
  const { seen, throws, misfits } = findings
  const faults = faultsOf(findings)
  return {
    verdict: faults.length > 0 ? 'wrong' : misfits > 0 ? 'unclear' : 'right',
    faults,
    doubts: onceEach(byLine(findings.doubts)),
    checks: checksOf(variant.kind, findings, faults),
    read: Array.from(
      Map.groupBy(findings.notes, ({ line }) => line),
      ([line, all]) => ({ line, notes: all.map(({ note }) => note) }),
    ).sort((a, b) => a.line - b.line),
    players: [...findings.players],
    games: findings.games,
    fits: fitOf(variant, findings, reader),
    exercised: findings.isShaky ? null : { seen, throws },
  }
}
