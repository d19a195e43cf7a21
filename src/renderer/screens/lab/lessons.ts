// The lessons that the games offer, and what each one's sides and answer are called.
import { KINDS, type Kind, type Variant } from '@shared/games'
import { item, range } from '@shared/lists'
import { t } from '@shared/messages'
import {
  DRAW,
  isInPairs,
  lessonOf,
  sidesOf,
  type Figures,
  type Lesson,
  type Plan,
} from '@shared/model/lab'
import type { LessonView } from '../../games/lab'
import { viewOf } from '../../games/views'
import { dotList, number, percent } from '../../state/format'

export type LessonCard = LessonView<Kind> & { id: Lesson; plan: Plan }

export const LESSONS: LessonCard[] = KINDS.flatMap((kind) =>
  viewOf(kind).lab.lessons.map((lesson) => {
    const { question, rules, other } = lesson
    const plan = { kind, rules, question, ...(other && { other: { kind, rules: other } }) } as Plan
    return { ...lesson, id: lessonOf(plan), plan }
  }),
)

export const lessonWith = (id: string) => LESSONS.find((lesson) => lesson.id === id)

export const titleOf = ({ kind, question }: Plan): string =>
  question === 'average' ? t(`${kind}.experiment.question`) : t(`lesson.${question}.title`)

const describe = ({ kind, rules }: Variant) => viewOf(kind).describeRules(rules)

/** The rules of every side, in words. */
export const rulesOf = (plan: Plan): string => dotList(...sidesOf(plan).map(describe))

export const outcomeName = (value: number): string =>
  value === DRAW ? t('common.draw') : t('lesson.goingFirst.seat', { isFirst: value === 0 })

/** The labels of two sides' rules: those of a go that they share, and each side's own. */
function compareRules(plan: Plan) {
  const sides = sidesOf(plan).map(({ kind, rules }) => viewOf(kind).lab.labels(rules))
  const isShared = (label: string) => sides.every(({ go }) => go.includes(label))
  const own = sides.map(({ go }) => go.filter((label) => !isShared(label)))
  return {
    sides,
    own,
    shared: item(sides, 0).go.filter(isShared),
    isSameGo: own.flat().length === 0,
  }
}

/** Two sides are named by the rules in which they differ, or in pairs by who goes first. */
export function sideNames(plan: Plan): string[] {
  if (isInPairs(plan)) return range(2).map(outcomeName)
  if (!plan.other) return []
  const { sides, own, isSameGo } = compareRules(plan)
  return isSameGo ? sides.map(({ end }) => end) : own.map((labels) => dotList(...labels))
}

/** What a class must know of the rules, besides the sides' names. */
export function briefingOf(plan: Plan): string {
  if (!plan.other) return rulesOf(plan)
  const { sides, shared } = compareRules(plan)
  return dotList(...shared, ...new Set(sides.flatMap(({ note }) => note ?? [])))
}

/** What a class can vote for, in the order of a guess's values. */
export const choicesOf = (plan: Plan): string[] => [...sideNames(plan), t('lesson.noDifference')]

/** Two figures that agree to this many decimals are called the same. */
const MOST_DECIMALS = 4

/** The answer to a comparison: the right vote, and a sentence made from the exact figures. */
export function answerOf(plan: Plan, exact: Figures[]): { vote: number; sentence: string } {
  const figures = isInPairs(plan)
    ? item(exact, 0).shares.slice(0, 2)
    : exact.map(({ mean }) => mean)
  const [first = 0, second = 0] = figures
  const decimals = range(MOST_DECIMALS, 1).find(
    (places) => first.toFixed(places) !== second.toFixed(places),
  )
  const vote = decimals === undefined ? DRAW : Number(second > first)

  if (isInPairs(plan)) {
    const shares = { first: percent(first, 1), second: percent(second, 1) }
    return { vote, sentence: t('lesson.goingFirst.answer', { ...shares, isFair: vote === DRAW }) }
  }
  const { kind } = plan
  if (vote === DRAW) {
    const same = t(`${kind}.experiment.same`, { mean: number(first, 1) })
    return {
      vote,
      sentence: compareRules(plan).isSameGo ? `${same} ${t('lesson.onlyTheEnd')}` : same,
    }
  }

  const [names, sides] = [sideNames(plan), sidesOf(plan)]
  const compared = t(`${kind}.experiment.compared`, {
    high: number(item(figures, vote), decimals),
    higher: item(names, vote),
    low: number(item(figures, 1 - vote), decimals),
    lower: item(names, 1 - vote),
  })
  const amount = lessonWith(lessonOf(plan))?.amount
  if (!amount) return { vote, sentence: compared }
  const isMore = amount.of(item(sides, vote).rules) > amount.of(item(sides, 1 - vote).rules)
  return { vote, sentence: `${t('lesson.moreDice.answer', { isMore })} ${compared}` }
}
