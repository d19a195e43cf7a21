// Finds what each column of numbers stands for.
import { item, sum } from '@shared/lists'
import type { Role } from '@shared/model/checker'
import type { Field } from '../fields/line'
import type { Deviation, Game, Reading, Turn } from '../judge/game'
import { replay } from '../judge/replay'
import { columnsOf, isAside, isCounter, type Column } from './columns'
import { matcherFor, type Match } from './matching'
import type { Players } from './players'
import type { Setting } from './reader'
import { mistakesThatFit, nonZero, scoresThatSlip } from './wrongScores'

export interface Numbers<T extends Turn, Rules> extends Reading<T, Rules> {
  roles: Map<Field, Role>
  /** Nothing explains these. */
  unexplained: Column[]
  /** These are right under one meaning, and show a known mistake under another. */
  ambiguous: Column[]
  /** How often a score goes wrong in no known way. */
  slips: number
  /** No score comes near the dice, which may therefore have been misread. */
  isFarOff: boolean
}

const subsetsOf = <T>(items: T[]): T[][] =>
  items.reduce<T[][]>(
    (subsets, one) => [...subsets, ...subsets.map((some) => [...some, one])],
    [[]],
  )

export function readNumbers<T extends Turn, Rules>(
  games: Game<T>[],
  players: Players,
  setting: Setting<T, Rules>,
): Numbers<T, Rules> {
  const { reader, rules } = setting
  const matcher = matcherFor(setting)
  const { answerOf, match } = matcher
  const replayWith = (deviations: Deviation<T, Rules>[]) =>
    replay(games, rules, reader.referee.arithmetic, deviations)
  const byTheRules = replayWith([])
  const all = columnsOf(byTheRules, players)
  const columns = all
    .filter((column) =>
      answerOf(column)
        ? matcher.scoresFor(column).length > 0
        : !isCounter(column) && !isAside(column),
    )
    .flatMap((column) => matcher.parted(column, byTheRules))

  function explainedWith(choices: Deviation<T, Rules>[]) {
    const moments = choices.length > 0 ? replayWith(choices) : byTheRules
    const matches = new Map(columns.map((column) => [column, match(column, moments)]))
    const open = columns.filter((column) => !matches.get(column))
    const weak = columns.filter((column) => matches.get(column)?.meaning.isWeak)
    return {
      choices,
      matches,
      open,
      weak,
      left: sum([...open, ...weak].map(({ sightings }) => sightings.length)),
    }
  }
  const choiceSets = subsetsOf(Object.values(reader.choices))
  const plain = explainedWith([])
  const attempts = plain.left > 0 ? [plain, ...choiceSets.slice(1).map(explainedWith)] : [plain]
  const { choices, matches, open, weak } = item(
    attempts.sort((a, b) => a.left - b.left),
    0,
  )
  const kept = [...matches.values()].flatMap((one) => (one?.meaning.proves ? one : []))
  const right = kept.filter(({ sightings }) => nonZero(sightings).length > 0)

  const evidence = { reader, matcher, replayWith, choiceSets, open, weak, right }
  const mistakes = mistakesThatFit(evidence)
  const known = mistakes.find(({ sure }) => sure.length > 0)
  const slipped = known ? [] : scoresThatSlip(evidence)
  const wasNoOtherScore = ({ column, meaning }: Match<T, Rules>) =>
    [meaning.role, 'nothing'].includes(matches.get(column)?.meaning.role ?? '')
  const wrong =
    known?.explained.filter((one) => known.sure.includes(one) || wasNoOtherScore(one)) ?? slipped
  if (known) for (const column of open) matches.set(column, match(column, known.moments))
  for (const one of wrong) matches.set(one.column, one)

  const roles = new Map<Field, Role>()
  for (const column of [...all, ...columns])
    for (const { field } of column.sightings)
      roles.set(field, matches.get(column)?.meaning.role ?? answerOf(column) ?? 'nothing')
  for (const { roll, rollNumber } of byTheRules)
    for (const field of roll?.fields ?? [])
      roles.set(field, rollNumber > 1 && reader.roles.includes('second') ? 'second' : 'roll')
  // Zeros match anything, so they count as a score only if they are called one.
  const proven = kept.filter(
    (one) => matches.get(one.column) === one && (right.includes(one) || reader.isScore(one.column)),
  )
  const hasRival = mistakes.some(
    ({ size, mistake }) =>
      size === known?.size && mistake.message.values.cause !== known.mistake.message.values.cause,
  )
  return {
    games,
    scores: [...proven, ...wrong].map(({ sightings, meaning: { role, expect, proves = [] } }) => ({
      role,
      expect,
      proves,
      sightings,
    })),
    choices: known?.choices ?? slipped[0]?.choices ?? choices,
    mistake: known?.mistake,
    isCauseSure: !hasRival,
    roles,
    unexplained: open.filter((column) => !matches.get(column) && !answerOf(column)),
    ambiguous: known
      ? []
      : weak.filter((column) => mistakes[0]?.explained.some((one) => one.column === column)),
    slips: Math.max(0, ...slipped.map(({ slips }) => slips.length)),
    isFarOff:
      slipped.length > 0 &&
      right.length === 0 &&
      !slipped.some(({ isMostlyRight }) => isMostlyRight),
  }
}
