import { RACE_LIMITS, type RaceRules } from '@shared/games/race'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { stakesOf, winners } from '../../engine/race/rules'
import type { Reader } from '../reader'
import { audit } from '../reading/audit'
import { castOf } from '../reading/cast'
import { columnsOf } from '../reading/columns'
import { bestOf, Findings } from '../reading/findings'
import {
  checkOrder,
  doubtSolitude,
  endsAsTold,
  endsBy,
  endsRound,
  gamesOf,
  lineThatEnds,
  type Game,
  type Output,
} from '../reading/games'
import { valueOf, type Line, type Slot } from '../reading/lines'
import { THROWING } from '../reading/vocabulary'
import { checkResult, claimsIn } from '../reading/result'
import { diceOf, isRight, ledgerOf, type Field } from './ledger'
import { faceOf, isToldRolled, turnsIn, type Turn } from './turns'

/** Holds each turn to having a chance on a 3 or a 6, and on nothing else. */
function checkChances({ turns, lines }: Game<Turn>, findings: Findings): void {
  const offset = item(lines, 0).index
  turns.forEach((turn, index) => {
    const { first, asked, call, second } = turn
    const roll = faceOf(turn.roll)
    findings.note(first, phrase('race.check.readRoll', { roll }))
    if (call) findings.note(call.line, phrase('race.check.readCall', { call: call.parity }))
    if (second)
      findings.note(second.line, phrase('race.check.readSecond', { face: faceOf(second) }))
    for (const die of second ? [turn.roll, second] : [turn.roll])
      findings.throws.push({ line: die.line.number, faces: [faceOf(die)] })

    const isChance = roll > 0 && stakesOf(0, roll) !== null
    const rest = lines.slice(
      first.index - offset,
      turns[index + 1] && item(turns, index + 1).first.index - offset,
    )
    if (asked && !isChance)
      findings.fault(asked, 'chance', phrase('race.check.needlessChance', { roll }))
    else if (asked && isRight(turn) === undefined)
      findings.doubt(
        asked,
        'noCall',
        phrase('race.check.noCall', { lacks: call ? 'die' : 'call' }),
        true,
      )
    else if (asked)
      for (const code of [
        'chance',
        'call',
        `chanceOn${roll}`,
        isRight(turn) ? 'rightCall' : 'wrongCall',
      ])
        findings.seen.add(code)
    else if (
      isChance &&
      rest.some(({ text }) => /\b(chance|guess|call|odd|even|correct|wrong)/i.test(text))
    )
      findings.doubt(first, 'noCall', phrase('race.check.noCall', { lacks: 'call' }), true)
    else if (isChance) {
      const moving = rest.find(({ slots }) =>
        slots.some(
          (slot) =>
            slot !== turn.roll &&
            (slot.line !== first || first.slots.indexOf(slot) > first.slots.indexOf(turn.roll)),
        ),
      )
      const line = moving ?? rest[1] ?? turns[index + 1]?.first
      if (line) findings.fault(line, 'chance', phrase('race.check.noChance', { roll }))
    }
  })
}

/** Holds a race to ending with the round in which someone gets home, and names its winners. */
function checkFinish(
  game: Game<Turn>,
  rules: RaceRules,
  fields: Field[],
  findings: Findings,
): void {
  const { seats, turns } = game
  const home = fields.find(({ spaces, seat }) => item(spaces, seat) >= rules.spaces)
  const end = item(fields, -1)
  const ending = lineThatEnds(game)
  const due = home ? Math.ceil(home.count / seats.length) * seats.length : Infinity
  const extra = turns[due]
  if (extra) {
    const line = extra.heading.index < extra.first.index ? extra.heading : extra.first
    return findings.fault(line, 'finish', phrase('race.check.goesOn', rules), true)
  }
  if (turns.length < due) {
    if (!ending)
      return findings.doubt(item(game.lines, -1), 'unfinished', phrase('check.doubt.unfinished'))
    const message = home
      ? phrase('check.fault.roundCutShort', { name: item(seats, (end.seat + 1) % seats.length) })
      : phrase('race.check.endsSoon', rules)
    return findings.fault(ending, 'finish', message, !home)
  }
  findings.seen.add('finish')
  if (!home || seats.length < 2) return
  const state = { spaces: end.spaces, turn: turns.length, chance: null, firstHome: home.seat }
  const names = winners({ rules, seats: seats.length }, state).map((seat) => item(seats, seat))
  if (home.seat < seats.length - 1) findings.seen.add('roundPlayedOut')
  if (end.spaces.some((space) => space > item(end.spaces, home.seat)))
    findings.seen.add('overtaken')
  const atTheEnd = claimsIn(game.closing, game)
  const sinceHome = game.lines.filter(
    ({ index }) => index >= item(turns, home.count - 1).last.index,
  )
  checkResult(game, atTheEnd.length > 0 ? atTheEnd : claimsIn(sinceHome, game), names, findings)
}

function checkGame(game: Game<Turn>, rules: RaceRules, findings: Findings): void {
  checkOrder(game, findings)
  checkChances(game, findings)
  const dice = diceOf(game)
  const fields = audit(ledgerOf(game, rules), columnsOf(game, dice, new Set(dice)), findings)
  if (
    fields.some(
      ({ isForward, hasMoved, from, turn }) => hasMoved && !isForward && from < faceOf(turn?.roll),
    )
  )
    findings.seen.add('start')
  checkFinish(game, rules, fields, findings)
}

/** Where races end if the program keeps to the rules. */
function endsByRules(output: Output<Turn>, rules: RaceRules): number[] {
  let spaces: number[] = []
  return endsBy(output, (index, game) => {
    if (index === game.from) spaces = []
    const turn = item(output.turns, index)
    const seat = game.seats.indexOf(output.cast.takers[index]?.name ?? '')
    spaces[seat] = Math.max(
      0,
      (spaces[seat] ?? 0) + (isRight(turn) === false ? -1 : 1) * faceOf(turn.roll),
    )
    return Math.max(...spaces) >= rules.spaces && endsRound(output, index, game)
  })
}

function readWith(lines: Line[], rules: RaceRules, isRoll: (slot: Slot) => boolean): Findings {
  const turns = turnsIn(lines, isRoll)
  if (turns.length < 2) {
    const findings = new Findings()
    findings.doubt(null, 'noThrows', phrase('race.check.noRolls'), true)
    findings.misfits = lines.length
    return findings
  }
  const output = { lines, turns, cast: castOf(lines, turns) }
  const splits = [endsAsTold(output), endsByRules(output, rules)]
  return bestOf([...new Map(splits.map((ends) => [String(ends), ends])).values()], (ends) => {
    const findings = new Findings()
    for (const game of gamesOf(output, ends)) checkGame(game, rules, findings)
    if (!findings.seen.has('figures'))
      findings.doubt(null, 'noScores', phrase('race.check.noSpaces'))
    if (output.cast.takers.length === 0) doubtSolitude(output, ends, findings)
    return findings
  })
}

/** The words that say what a number is, without the name among them. */
function rollPlaceOf(slot: Slot): string {
  const words = slot.label.split(' ')
  const telling = words.filter(
    (word) => THROWING.test(word) || /^(gets?|got|an?|is|was|shows)$/.test(word),
  )
  return `${slot.line.slots.indexOf(slot)} ${telling.join(' ') || words.at(-1)}`
}

/** The sets of places that may be the rolls: those that say so, with one fewer, or any one alone. */
function rollPlaces(lines: Line[], placeOf: Map<Slot, string>): Set<string>[] {
  const places = [
    ...Map.groupBy(
      lines.flatMap(({ slots }) => slots),
      (slot) => placeOf.get(slot) ?? '',
    ),
  ]
    .filter(([, slots]) => slots.every((slot) => (valueOf(slot) ?? -1) >= 0 && faceOf(slot) <= 7))
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 8)
  const told = places.filter(([, slots]) => slots.every(isToldRolled)).map(([place]) => place)
  const alone = places.filter(([, { length }]) => length > 3).map(([place]) => [place])
  const ways = [
    told,
    ...told.map((left) => told.filter((place) => place !== left)),
    ...(told.length === 1 ? [] : alone),
  ]
  return [...new Map(ways.map((way) => [String(way), new Set(way)])).values()]
}

export const race: Reader<'race'> = {
  rules: ['move', 'chance', 'call', 'start', 'order', 'finish', 'winner'].map((code) => ({
    code,
    name: phrase('race.check.rule', { code }),
  })),
  longestThrow: () => 1,

  read(lines, rules) {
    const placeOf = new Map(
      lines.flatMap(({ slots }) => slots.map((slot) => [slot, rollPlaceOf(slot)])),
    )
    return bestOf(rollPlaces(lines, placeOf), (places) =>
      readWith(lines, rules, (slot) => places.has(placeOf.get(slot) ?? '')),
    )
  },

  otherRules(lines, rules) {
    const { min, max } = RACE_LIMITS.spaces
    const told = lines
      .slice(0, 5)
      .flatMap(({ slots }) => slots.map(faceOf))
      .filter((value) => value >= min && value <= max)
    const finishes = ['first', 'furthest'] as const
    return [rules.spaces, ...told.slice(0, 2)].flatMap((spaces) =>
      finishes.map((finish) => ({ spaces, finish })),
    )
  },
}
