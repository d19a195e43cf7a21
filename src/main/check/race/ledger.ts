import { PARITIES, type RaceRules } from '@shared/games/race'
import { item, range } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { stakesOf } from '../../engine/race/rules'
import type { Blame, Figure, Ledger, Meaning } from '../reading/audit'
import type { Column, Sighting } from '../reading/columns'
import type { Game } from '../reading/games'
import type { Slot } from '../reading/lines'
import { constant, standings } from '../reading/standings'
import { anyOf } from '../reading/vocabulary'
import { faceOf, type Turn } from './turns'

/** A race just after a die, or about to start. */
export interface Field {
  turn: (Turn & { seat: number }) | undefined
  /** From 1. */
  count: number
  seat: number
  next: number
  /** False while a chance waits for its second die. */
  hasMoved: boolean
  isForward: boolean
  from: number
  spaces: number[]
}

const PLACE =
  /(^| )(space|square|position|pos|tile|cell|spot|location|step|(is|now|stays?|lands?|landed|remains?|sits|stands)( now)? (on|at)|(moves?|moved|goes|back|forward|advances|slides|hops)( on)? to)( is| number| now| is now)?$/
const MOVES = anyOf('spaces? squares? steps? places? tiles?')
const EARLIER = /\b(from|was|old|previous|before|start(s|ed|ing)?)\b/

const isLabelled = ({ sightings }: Column) => {
  const { label, unit } = item(sightings, 0).slot
  return (
    PLACE.test(label) &&
    !MOVES.test(unit.split(' ')[0] ?? '') &&
    !/\b(first|race|finish|end|goal|if|would)\b/.test(label.split(' ').slice(-4).join(' '))
  )
}

/** Undefined if the call or the second die was not printed. */
export const isRight = ({ call, second }: Turn): boolean | undefined =>
  call && second && PARITIES[call.parity].includes(faceOf(second))

function blame(
  { turn, from, isForward }: Field,
  rules: RaceRules,
  value: number,
  due: number,
): Blame {
  const known = (code: string, message: Phrase): Blame => ({ code, message, isKnown: true })
  const [roll, face] = [faceOf(turn?.roll), faceOf(turn?.second)]
  const landings = (steps: number) => [from + steps, from - steps, Math.max(0, from - steps)]
  const values = { from, roll, face, value, due }
  if (value < 0 && value === from - roll && !isForward)
    return known('start', phrase('race.check.behindStart', values))
  if (value === rules.spaces && due > value)
    return known('finish', phrase('race.check.stopsAtEnd', values))
  if (turn?.second && landings(roll).includes(value))
    return known(
      'call',
      phrase('race.check.wrongWay', {
        ...values,
        isRight: isForward,
        call: turn.call?.parity ?? '',
      }),
    )
  if (turn?.second && [face, face + roll].flatMap(landings).includes(value))
    return known('call', phrase('race.check.movesBySecond', values))
  if (turn?.second && value === from)
    return known('call', phrase('race.check.staysPut', { ...values, isRight: isForward }))
  return {
    code: turn?.second ? 'call' : 'move',
    message: phrase('race.check.wrongSpace', values),
    isKnown: false,
  }
}

/** The slot that ends each step: a turn's roll, and its second die if it has one. */
export const diceOf = ({ turns }: Game<Turn>): Slot[] =>
  turns.flatMap(({ roll, second }) => (second ? [roll, second] : [roll]))

export function ledgerOf(game: Game<Turn>, rules: RaceRules): Ledger<Field> {
  const { turns, seats } = game
  const steps = turns.flatMap((turn, index) => {
    const step = {
      turn,
      count: index + 1,
      seat: turn.seat,
      next: turns[index + 1]?.seat ?? turn.seat,
    }
    return turn.second
      ? [
          { ...step, hasMoved: false },
          { ...step, hasMoved: true },
        ]
      : [{ ...step, hasMoved: true }]
  })
  const spaceOf = (field: Field, { owner }: Sighting) => item(field.spaces, owner ?? field.seat)
  const roll = ({ turn }: Field) => faceOf(turn?.roll)
  const moved = ({ spaces, seat, from }: Field) => item(spaces, seat) - from

  const space: Figure<Field> = {
    expect: spaceOf,
    suits: ({ sightings }) =>
      !EARLIER.test(item(sightings, 0).slot.label.split(' ').slice(-3).join(' ')),
    note: (value) => phrase('race.check.readSpace', { value }),
    proves: ['figures', 'move', 'standing'],
    adopt: (field, { owner }, value) => ({
      ...field,
      spaces: field.spaces.with(owner ?? field.seat, value),
    }),
    blame: (field, sighting, value) =>
      blame(
        (sighting.owner ?? field.seat) === field.seat ? field : { ...field, turn: undefined },
        rules,
        value,
        spaceOf(field, sighting),
      ),
  }

  const isPlain = (column: Column) => !isLabelled(column)
  const counts: Meaning<Field>['expect'][] = [
    roll,
    (field) => (field.isForward ? roll(field) : -roll(field)),
    ({ turn }) => faceOf(turn?.second),
    moved,
    (field) => Math.abs(moved(field)),
    ({ count }) => count,
    ({ count }) => Math.ceil(count / seats.length),
    ({ count }) => Math.ceil((count + 1) / seats.length),
    () => 3,
    () => 6,
  ]
  return {
    start: {
      turn: undefined,
      count: 0,
      seat: 0,
      next: 0,
      hasMoved: true,
      isForward: true,
      from: 0,
      spaces: range(seats.length).fill(0),
    },
    steps: steps.length,
    step({ spaces }, at) {
      const step = item(steps, at - 1)
      const { turn, seat, hasMoved } = step
      const from = item(spaces, seat)
      const isForward = isRight(turn) ?? true
      const back =
        stakesOf(from, faceOf(turn.roll))?.ifWrong ?? Math.max(0, from - faceOf(turn.roll))
      const to = isForward ? from + faceOf(turn.roll) : back
      return { ...step, isForward, from, spaces: hasMoved ? spaces.with(seat, to) : spaces }
    },
    figures: [space],
    details: [
      ...counts.map((expect) => ({ expect, suits: isPlain })),
      { expect: ({ from }) => from, suits: (column) => !space.suits?.(column) },
      ...standings<Field>(
        ({ spaces }) => spaces,
        ({ seat }) => seat,
        seats.length,
        rules.spaces,
      ),
      constant(isPlain),
    ],
    excuses: [
      { expect: ({ from }) => from, suits: ({ closes }) => !closes },
      { expect: ({ spaces, next }) => spaces[next], suits: ({ opens }) => opens },
      { expect: (field) => field.from + roll(field), suits: isPlain },
      { expect: (field) => field.from - roll(field), suits: isPlain },
      { expect: (field) => Math.max(0, field.from - roll(field)), suits: isPlain },
      {
        expect: () => 0,
        suits: ({ words }) => /\b(below|behind|past|beyond|than|start)\b/.test(words),
      },
      {
        expect: () => rules.spaces,
        suits: ({ words }) => /\b(reach\w*|pass\w*|past|cross\w*|finish|end)\b/.test(words),
      },
    ],
    isLabelled,
    phaseOf: () => null,
  }
}
