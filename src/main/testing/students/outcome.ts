import { check } from '../../features/checker/check'
import { printedLines, visibleLines } from '../../features/checker/printed'

export const linesOf = (text) => printedLines(visibleLines(text))

/** An output that has a line for each part between slashes. */
export const outputOf = (parts) => linesOf(parts.split(/\s+\/\s+/).join('\n'))

/** Checks an output, and gives each of `replies` to the first question that is left. */
export function answered(variant, printed, replies = []) {
  const answers = []
  let report = check(variant, printed)
  for (const answer of replies) {
    answers.push({ key: report.questions[0].key, answer })
    report = check(variant, printed, answers)
  }
  return report
}

/** The verdict, with the first question and each fault, doubt and remark. */
export function outcomeOf(variant, output, ...replies) {
  const { verdict, faults, questions, doubts, remarks } = answered(
    variant,
    outputOf(output),
    replies,
  )
  const told = ({ code, line }) => (line === null ? code : `${code} ${line}`)
  const asked = questions.slice(0, 1).map((question) => `asks ${told(question)}`)
  return [verdict, ...asked, ...[...faults, ...doubts, ...remarks].map(told)].join(', ')
}
