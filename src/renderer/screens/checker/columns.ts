import { CLASSIC, variantKey, type Variant } from '@shared/games'
import { t } from '@shared/messages'
import type { CheckedFile, LogicReport, RuleCheck } from '@shared/model/checker'
import { FUNCTION_NAMES, type FunctionName } from '@shared/model/exercise'
import { viewOf } from '../../games/views'
import { shortened } from './text'

type ReadFile = Exclude<CheckedFile, { problem: string }>

export const VERDICTS = ['right', 'wrong', 'unclear', 'unreadable', 'stopped'] as const

export const isRead = (file: CheckedFile): file is ReadFile => !('problem' in file)

/** Every file is held to the same rules, in the same order. */
export const rulesOf = (files: CheckedFile[]): RuleCheck[] => files.find(isRead)?.checks ?? []

export const wordingOf = ({ wording }: ReadFile) =>
  wording === null ? 'unseen' : wording === 'same' ? 'same' : 'differs'

/** The exercise's functions, if any program has them. */
export const functionsOf = (files: CheckedFile[]): FunctionName[] =>
  files.some((file) => isRead(file) && file.functions) ? [...FUNCTION_NAMES] : []

export const resultFor = ({ functions }: ReadFile, name: FunctionName) =>
  functions?.find((one) => one.name === name)?.result ?? 'unseen'

/** What a tutor would tell the student, the most pressing first. */
export const findingsIn = ({ faults, questions, doubts, remarks }: LogicReport): string[] =>
  [...faults, ...questions, ...doubts, ...remarks].map(({ line, message }) =>
    shortened(line === null ? message : t('checker.onLine', { line, message })),
  )

export const findingsOn = (file: CheckedFile): string[] =>
  isRead(file) ? findingsIn(file) : [file.problem]

/** The game or the rules to switch to. */
export const offerIn = ({ fits, otherGame }: LogicReport): Variant | null =>
  fits ?? (otherGame && ({ kind: otherGame, rules: CLASSIC[otherGame] } as Variant))

function commonest<T>(
  items: T[],
  keyOf: (item: T) => string,
): { first: T; count: number } | undefined {
  const [most = []] = [...Map.groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length)
  return most[0] && { first: most[0], count: most.length }
}

/** Rules that more files follow than the chosen ones, which were probably chosen by mistake. */
export function betterRulesFor(files: CheckedFile[]): { fits: Variant; count: number } | undefined {
  const offer = commonest(
    files.filter(isRead).flatMap((file) => offerIn(file) ?? []),
    variantKey,
  )
  const right = files.filter(({ verdict }) => verdict === 'right').length
  return offer && offer.count > right ? { fits: offer.first, count: offer.count } : undefined
}

/** The question whose answer would serve the most files. */
export const commonestQuestion = (files: CheckedFile[]) =>
  commonest(
    files
      .filter(isRead)
      .flatMap(({ name, questions: [question] }) => (question ? { name, question } : [])),
    ({ question }) => question.key,
  )

/** The grid as a workbook, with every remark and not only the first. */
export function workbookOf(files: CheckedFile[], { kind, rules }: Variant) {
  const names = [...rulesOf(files).map(({ name }) => name), t('checker.wording')]
  const functions = functionsOf(files)
  const outcomesOf = (file: ReadFile) =>
    [...file.checks.map(({ result }) => result), wordingOf(file)] as const
  const cellsOf = (file: CheckedFile) => [
    file.name,
    t(`checker.outcome.${file.verdict}`),
    ...(isRead(file)
      ? outcomesOf(file).map((outcome) => t(`checker.outcome.${outcome}`))
      : names.map(() => '')),
    findingsOn(file).join('\n'),
    ...functions.map((name) => (isRead(file) ? t(`checker.outcome.${resultFor(file, name)}`) : '')),
  ]
  return {
    fileName: t('checker.fileName'),
    format: 'xlsx' as const,
    rows: [
      [
        t('checker.file'),
        t('checker.verdictHeading'),
        ...names,
        t('checker.findings'),
        ...functions,
      ],
      ...files.map(cellsOf),
    ],
    about: [
      [t('ui.game'), t(`${kind}.title`)],
      [t('lab.rules'), viewOf(kind).describeRules(rules)],
      ...VERDICTS.filter((verdict) => verdict !== 'stopped').map((verdict) => [
        t(`checker.outcome.${verdict}`),
        files.filter((file) => file.verdict === verdict).length,
      ]),
    ],
  }
}
