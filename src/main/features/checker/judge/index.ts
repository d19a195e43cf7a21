// Replays the games that the legend has read, and reports each disagreement. It guesses nothing.
import { item } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Finding } from '@shared/model/checker'
import { valueOf } from '../fields/line'
import { checkFaces, checkFairness } from './dice'
import { checkEnding, checkOrder } from './rounds'
import { note, seen, type Moment, type Note, type Reading, type Referee, type Turn } from './game'
import { dueAt, firstMiss, replay } from './replay'

export interface Judgement {
  /** The earliest first, and each rule once. */
  faults: Finding<Phrase>[]
  remarks: Finding<Phrase>[]
  doubts: Finding<Phrase>[]
  /** The rules that were put to the test and kept, and the cases that were met. */
  kept: Set<string>
  /** All that disagrees with the rules, the effects of other faults included. */
  disagreements: number
  /** The rolls themselves break a rule, so they may have been misread. */
  areRollsAtFault: boolean
}

/** The numbers that are wrong, each at its first slip, and the choices that the program made. */
function* checkScores<T extends Turn, Rules>(
  { games, scores, choices, mistake, isCauseSure }: Reading<T, Rules>,
  referee: Referee<T, Rules>,
  moments: Moment<T, Rules>[],
  rules: Rules,
): Generator<Note> {
  if (scores.length === 0)
    yield note('doubt', undefined, 'noScores', phrase('check.doubt.noScores'))
  for (const score of scores) {
    const miss = firstMiss(score, score.sightings, moments)
    if (!miss) yield* seen(...score.proves)
    else {
      const [value, due] = [valueOf(miss.field), Number(dueAt(score, miss, moments))]
      const numbers = { seat: miss.owner ?? miss.when.seat, value, due }
      const { code, message } = referee.misprint(
        score.role,
        item(moments, miss.when.index),
        numbers,
      )
      const cause = isCauseSure && mistake?.message
      const told = cause ? phrase('check.fault.because', { fault: message, cause }) : message
      yield note('fault', miss.field.line, mistake?.code ?? code, told)
    }
  }
  const replayWith = (some: typeof choices) =>
    replay(games, rules, referee.arithmetic, mistake ? [...some, mistake] : some)
  for (const choice of choices) {
    const [own, without] = [
      replayWith(choices),
      replayWith(choices.filter((other) => other !== choice)),
    ]
    for (const score of scores) {
      const miss = firstMiss(score, score.sightings, without)
      // A number that is wrong either way shows no choice.
      if (miss && miss !== firstMiss(score, score.sightings, own))
        yield note('remark', miss.field.line, choice.code, choice.message)
    }
  }
}

/** The earliest of each code. A mistake that is made in every turn is still one mistake. */
function onceEach(notes: Note[], wanted: 'fault' | 'remark' | 'doubt'): Finding<Phrase>[] {
  const findings = notes
    .flatMap((note) => (note.type === wanted ? note : []))
    .sort((a, b) => (a.line ?? Infinity) - (b.line ?? Infinity) || 0)
  return Array.from(Map.groupBy(findings, ({ code }) => code).values(), (alike) => {
    const { line, code, message } = item(alike, 0)
    return { line, code, message }
  })
}

const byGame = <M extends Moment>(moments: M[]) => [
  ...Map.groupBy(moments, ({ game }) => game).values(),
]

export function judge<T extends Turn, Rules>(
  reading: Reading<T, Rules>,
  referee: Referee<T, Rules>,
  rules: Rules,
): Judgement {
  const { games, choices, mistake } = reading
  const moments = replay(games, rules, referee.arithmetic, choices)
  // A program ends its game by its own numbers, so a mistake in them is no second fault there.
  const own = mistake ? replay(games, rules, referee.arithmetic, [...choices, mistake]) : moments
  const ofRolls = [
    ...games.flatMap((game) => [...checkOrder(game)]),
    ...byGame(own).flatMap((some) => [...referee.checkTurns(some)]),
  ]
  const ofPlay = [
    ...checkFaces(games),
    ...ofRolls,
    ...checkScores(reading, referee, moments, rules),
  ]
  const tellsResults = games.some(({ claims }) => claims.length > 0)
  const ofEndings = byGame(own).flatMap((some) => checkEnding(some, referee, tellsResults))
  const areRollsAtFault = ofRolls.some(({ type }) => type === 'fault')
  // Rolls that are out of step may include stuck dice, shown again.
  const ofFairness = areRollsAtFault ? [] : checkFairness(games)
  const notes = [...ofPlay, ...ofEndings, ...ofFairness]

  // Whatever goes wrong after the first fault may be only its effect.
  const first = onceEach(ofPlay, 'fault').slice(0, 1)
  const unfair = first[0]?.code === 'fairDice' ? [] : onceEach(ofFairness, 'fault')
  const flawed = notes.filter(({ type }) => type === 'fault')
  const codesOf = (some: Note[]) => new Set(some.map(({ code }) => code))
  return {
    faults: [...(first.length > 0 ? first : onceEach(ofEndings, 'fault')), ...unfair],
    remarks: onceEach(notes, 'remark'),
    doubts: onceEach(notes, 'doubt'),
    kept: codesOf(notes.filter(({ type }) => type === 'seen')).difference(codesOf(flawed)),
    disagreements: flawed.length,
    areRollsAtFault,
  }
}
