import { expect, test } from 'vitest'
import { check } from '../../features/checker/check'
import { printedLines, visibleLines } from '../../features/checker/printed'

export const linesOf = (text) => printedLines(visibleLines(text))

/** An output that has a line for each part between slashes. */
const outputOf = (parts) => linesOf(parts.split(/\s+\/\s+/).join('\n'))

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

/** The verdict, and what is said first: a fault's rule and its cause, a question or a remark. */
export function summaryOf({ kind, rules, text, edit = ['', ''] }) {
  const report = check({ kind, rules }, linesOf(text.replace(...edit)))
  const [fault, question] = [report.faults[0], report.questions[0]]
  const others = [...report.doubts, ...report.remarks].map(({ code }) => code)
  const cause = fault?.message.values.cause?.values.cause
  return [report.verdict, fault?.code, cause, question && `asks ${question.code}`, ...others]
    .filter(Boolean)
    .join(' ')
}

/** Holds each heuristic of a table to an example, which must come out differently without it. */
export function testEach(table, examples, outcomeOf = summaryOf) {
  test('each has an example', () => {
    expect(Object.keys(examples)).toEqual(Object.keys(table))
  })
  test.each(Object.entries(examples))('%s', (name, [example, outcome]) => {
    expect(outcomeOf(example), example.text).toEqual(outcome)
    const whole = { ...table }
    try {
      Reflect.deleteProperty(table, name)
      expect(outcomeOf(example), 'It changes nothing').not.toEqual(outcome)
    } finally {
      // Their order matters.
      for (const key of Object.keys(table)) Reflect.deleteProperty(table, key)
      Object.assign(table, whole)
    }
  })
}
