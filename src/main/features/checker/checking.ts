// Checks an output for the screen or the command, and puts what was found into words.
import { variantOf, type Variant } from '@shared/games'
import { say } from '@shared/messages'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Answer, Finding, LogicReport, OutputCheck } from '@shared/model/checker'
import { SEATS } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import { alternativesTo, gameShownBy } from './alternatives'
import { check } from './check'
import { printedLines, visibleLines, type PrintedLine } from './printed'
import type { Report } from './report'
import { inWords, shownLegend } from './report/shownLegend'
import { untriedIn } from './untried'
import { checkWording } from './wording'

/** The chosen game and rules, and what the user has said of how to read the output. */
export type Asked = Variant & { answers?: Answer[] }

const worded = <T extends Pick<Finding<Phrase>, 'message'>>(findings: T[]) =>
  findings.map((finding) => ({ ...finding, message: say(finding.message) }))

/** Reads an output as the game that it shows, or else as the one that fits it best. */
export function checkAsAny(variants: Variant[], printed: PrintedLine[], answers: Answer[] = []) {
  const shown = gameShownBy(printed)
  const likely = variants.filter(({ kind }) => kind === shown)
  const readings = (likely.length > 0 ? likely : variants).map((variant) => ({
    variant,
    report: check(variant, printed, answers),
  }))
  return readings.reduce((best, one) =>
    one.report.legend.cost < best.report.legend.cost ? one : best,
  )
}

export function logicOf(variant: Variant, printed: PrintedLine[], report: Report): LogicReport {
  const { verdict, faults, questions, doubts, remarks, checks, players, games } = report
  const { fits, otherGame } = alternativesTo(variant, printed, report)
  const logic = {
    verdict,
    faults: worded(faults),
    questions: questions.map(inWords),
    doubts: worded(doubts),
    remarks: worded(remarks),
    checks: checks.map((check) => ({ ...check, name: say(check.name) })),
    players,
    games,
    fits,
    otherGame,
  }
  if (!otherGame) return logic
  // Whatever was found under the wrong game's rules means nothing.
  const message = phrase('paste.otherGame', { game: phrase(`${otherGame}.title`) })
  return {
    ...logic,
    verdict: 'unclear',
    faults: [],
    questions: [],
    doubts: worded([{ line: null, code: 'otherGame', message }]),
    checks: logic.checks.map((check) => ({ ...check, result: 'unseen' })),
  }
}

export const seatsIn = ({ players }: Pick<LogicReport, 'players'>): number =>
  Math.min(Math.max(players.length, SEATS.min), SEATS.max)

export function checkOutput(request: Asked & { text: string; seats?: number }): OutputCheck {
  const [variant, texts] = [variantOf(request), visibleLines(request.text)]
  const printed = printedLines(texts)
  if (printed.length === 0) throw new Refusal('bad-request', phrase('paste.empty'))
  const report = check(variant, printed, request.answers)
  const { legend, exercised, players } = report
  const seats = request.seats ?? seatsIn(report)
  const untried = exercised
    ? untriedIn(variant, exercised, { seats, isSolo: players.length < 2 })
    : []
  return {
    text: texts.join('\n'),
    logic: logicOf(variant, printed, report),
    legend: shownLegend(legend, texts),
    untried: worded(untried),
    ...checkWording({ ...variant, seats }, texts),
  }
}
