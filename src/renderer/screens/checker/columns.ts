import { variantKey, type Variant } from '@shared/games'
import { t } from '@shared/messages'
import type { CheckedFile, RuleCheck } from '@shared/model/checker'
import { viewOf } from '../../games/views'
import { shortened } from './text'

type ReadFile = Exclude<CheckedFile, { verdict: 'unreadable' }>

export const VERDICTS = ['right', 'wrong', 'unclear', 'unreadable'] as const

export const isRead = (file: CheckedFile): file is ReadFile => file.verdict !== 'unreadable'

/** Every file is held to the same rules, in the same order. */
export const rulesOf = (files: CheckedFile[]): RuleCheck[] => files.find(isRead)?.checks ?? []

export const wordingOf = ({ wording }: ReadFile) => (wording === 'same' ? 'same' : 'differs')

/** What a tutor would tell the student, the most pressing first. */
export function remarksOn(file: CheckedFile): string[] {
  if (!isRead(file)) return [file.problem]
  return [...file.faults, ...file.doubts].map(({ line, message }) =>
    shortened(line === null ? message : t('checker.onLine', { line, message })),
  )
}

/** Rules that more files follow than the chosen ones, which were probably chosen by mistake. */
export function betterRulesFor(files: CheckedFile[]): { fits: Variant; count: number } | undefined {
  const offers = files.filter(isRead).flatMap(({ fits }) => fits ?? [])
  const groups = [...Map.groupBy(offers, variantKey).values()]
  const [commonest = []] = groups.sort((a, b) => b.length - a.length)
  const [fits, count] = [commonest[0], commonest.length]
  const right = files.filter(({ verdict }) => verdict === 'right').length
  return fits && count > right ? { fits, count } : undefined
}

/** The grid as a workbook, with every remark and not only the first. */
export function workbookOf(files: CheckedFile[], { kind, rules }: Variant) {
  const names = [...rulesOf(files).map(({ name }) => name), t('checker.wording')]
  const outcomesOf = (file: ReadFile) =>
    [...file.checks.map(({ result }) => result), wordingOf(file)] as const
  const cellsOf = (file: CheckedFile) => [
    file.name,
    t(`checker.outcome.${file.verdict}`),
    ...(isRead(file)
      ? outcomesOf(file).map((outcome) => t(`checker.outcome.${outcome}`))
      : names.map(() => '')),
    remarksOn(file).join('\n'),
  ]
  return {
    fileName: t('checker.fileName'),
    format: 'xlsx' as const,
    rows: [
      [t('checker.file'), t('checker.verdictHeading'), ...names, t('checker.remarks')],
      ...files.map(cellsOf),
    ],
    about: [
      [t('ui.game'), t(`${kind}.title`)],
      [t('lab.rules'), viewOf(kind).describeRules(rules)],
      ...VERDICTS.map((verdict) => [
        t(`checker.outcome.${verdict}`),
        files.filter((file) => file.verdict === verdict).length,
      ]),
    ],
  }
}
