// Turns what the other stages found into a verdict.
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Finding, LogicReport, RuleCheck, Verdict } from '@shared/model/checker'
import type { Judgement } from '../judge'
import type { Legend } from '../legend'
import type { PrintedLine } from '../printed'
import type { Stop } from '../stops'
import type { Exercised } from '../untried/case'
import { questionsIn } from './questions'

interface Stages {
  printed: PrintedLine[]
  stop: Stop | undefined
  legend: Legend
  judgement: Judgement
  rules: Pick<RuleCheck<Phrase>, 'code' | 'name'>[]
}

export interface Report extends Omit<LogicReport<Phrase>, 'fits' | 'otherGame'> {
  legend: Legend
  /** The rules that were kept and the cases that were met, or null if the games may be misread. */
  exercised: Exercised | null
  /** It stops for a reason that other rules would not change. */
  isStopped: boolean
}

export const rulesOf = ({ rules }: Pick<Stages, 'rules'>): Stages['rules'] => [
  ...rules,
  { code: 'fairDice', name: phrase('check.rule.fairDice') },
]

export const verdictOf = ({
  faults,
  questions,
  doubts,
}: Record<'faults' | 'questions' | 'doubts', unknown[]>): Verdict =>
  faults.length > 0 ? 'wrong' : questions.length + doubts.length > 0 ? 'unclear' : 'right'

/** Why an output that has nothing to ask is still unclear. */
function doubtsOf({ legend, judgement }: Stages): Finding<Phrase>[] {
  if (legend.isSure) return judgement.doubts
  const missing = judgement.doubts.filter(({ code }) => code === 'noCall')
  return missing.length > 0
    ? missing
    : [{ line: null, code: 'noThrows', message: phrase('check.doubt.noRolls') }]
}

/** Letters that were lost in decoding, where that is why the players are not known. */
function lostNames({ printed, legend }: Stages): Finding<Phrase> | undefined {
  const line = printed.find(({ text }) => text.includes('\uFFFD'))?.number
  const matters = legend.questions.some(
    (subject) => subject === 'players' || (subject !== 'rolls' && 'tokens' in subject),
  )
  return line && matters
    ? { line, code: 'encoding', message: phrase('check.doubt.encoding') }
    : undefined
}

export function reportOf(stages: Stages): Report {
  const { stop, legend, judgement } = stages
  const stopped = stop ? [{ line: stop.line, code: stop.code, message: stop.message }] : []
  const faults = [...(legend.isSure ? judgement.faults : []), ...(stop?.isFault ? stopped : [])]
  const encoding = lostNames(stages)
  const isSettled = faults.length > 0 || stop?.before.length === 0 || encoding
  const questions = isSettled ? [] : questionsIn(legend)
  const isOver = legend.isSure && judgement.doubts.length === 0
  const doubts =
    faults.length > 0 || questions.length > 0
      ? []
      : encoding
        ? [encoding]
        : stop && !isOver
          ? stopped
          : doubtsOf(stages)
  const remarks = legend.isSure ? judgement.remarks : []

  // A rule that the program has chosen to bend gets neither a tick nor a cross.
  const has = (findings: Finding<Phrase>[], code: string) =>
    findings.some((one) => one.code === code)
  const resultOf = (code: string) =>
    has(faults, code)
      ? 'broken'
      : legend.isSure && judgement.kept.has(code) && !has(remarks, code)
        ? 'kept'
        : 'unseen'
  const rolls = legend.games.flatMap(({ turns }) => turns.flatMap((turn) => turn.rolls))
  return {
    verdict: verdictOf({ faults, questions, doubts }),
    faults,
    questions,
    doubts,
    remarks,
    checks: rulesOf(stages).map((rule) => ({ ...rule, result: resultOf(rule.code) })),
    players: [...new Set(legend.games.flatMap(({ seats }) => (seats.length > 1 ? seats : [])))],
    games: legend.games.length,
    legend,
    exercised: legend.isSure
      ? { seen: judgement.kept, rolls: rolls.map(({ faces }) => faces) }
      : null,
    isStopped: stop !== undefined && !isOver,
  }
}
