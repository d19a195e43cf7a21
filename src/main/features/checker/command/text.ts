import { t } from '@shared/messages'
import type { Finding } from '@shared/model/checker'
import { flagsFor } from './call'
import type { Entry } from './entries'

const resultOf = ({ game, verdict }: Entry) => (game ? verdict : 'unreadable')

const told = ({ line, message }: Finding) =>
  line === null ? message : t('paste.problemOn', { line, problem: message })

function linesFor(entry: Entry): string[] {
  const { file, verdict, faults, questions, doubts, remarks, checks, fits, functions } = entry
  const unseen = checks.filter(
    ({ code, result }) =>
      verdict === 'right' && result === 'unseen' && !remarks.some((one) => one.code === code),
  )
  const details = [
    ...(functions
      ? [
          t('program.functionsWork', {
            count: functions.filter(({ result }) => result === 'right').length,
            total: functions.length,
          }),
        ]
      : []),
    ...faults.flatMap((fault) => [
      told(fault),
      ...(fault.detail?.split('\n').map((line) => `  ${line}`) ?? []),
    ]),
    ...questions.flatMap((one) => [told(one), ...one.options.map(({ label }) => `  - ${label}`)]),
    ...doubts.slice(questions.length).map(told),
    ...remarks.map((remark) => t('command.remark', { remark: told(remark) })),
    ...unseen.map(({ name }) => t('command.unseen', { rule: name })),
    ...(fits ? [t('command.fits', { flags: flagsFor(fits) })] : []),
  ]
  return [
    t('command.verdict', { file, result: resultOf(entry) }),
    ...details.map((line) => `  ${line}`),
  ]
}

function summaryOf(entries: Entry[]): string {
  const counts = { right: 0, wrong: 0, unclear: 0, unreadable: 0 }
  for (const entry of entries) counts[resultOf(entry)]++
  return t('command.summary', { files: entries.length, ...counts })
}

/** A student chooses a file's name, and its control characters could rewrite the terminal. */
export const printable = (line: string) => line.replace(/\p{Cc}/gu, '\ufffd')

export function textOf(entries: Entry[], passedOver: string[]): string {
  const closing = [
    ...(entries.length > 1 ? [summaryOf(entries)] : []),
    ...(entries.some(({ questions }) => questions.length > 0) ? [t('command.howToAnswer')] : []),
    ...(passedOver.length > 0 ? [t('command.passedOver', { files: passedOver.length })] : []),
  ]
  const lines = [...entries.flatMap(linesFor), ...(closing.length > 0 ? ['', ...closing] : [])]
  return lines.map((line) => `${printable(line)}\n`).join('')
}

/** `JSON.stringify` escapes only the control characters below the space. */
export function jsonOf(entries: Entry[]): string {
  const escaped = (control: string) => `\\u00${control.charCodeAt(0).toString(16)}`
  return `${JSON.stringify(entries, null, 2).replace(/[\x7f-\x9f]/g, escaped)}\n`
}
