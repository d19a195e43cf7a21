import { item } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { lineThatEnds } from './ends'
import type { Findings } from './findings'
import type { Game } from './games'

/** Notes whose turn each is, and holds them to the order of the seats. */
export function checkOrder({ seats, turns }: Game, findings: Findings): void {
  findings.games++
  if (seats.length < 2) return
  for (const name of seats) findings.players.add(name)
  findings.see('order')
  turns.forEach(({ seat, heading }, turn) => {
    const name = item(seats, seat)
    findings.note(heading, phrase('check.read.turn', { name }))
    const due = item(seats, ((turns[turn - 1]?.seat ?? -1) + 1) % seats.length)
    if (name !== due) findings.fault(heading, 'order', phrase('check.fault.order', { name, due }))
  })
}

export function doubtUnfinished({ lines }: Game, findings: Findings): void {
  findings.doubt(item(lines, -1), 'unfinished', phrase('check.doubt.unfinished'))
}

interface Length {
  code: string
  /** Infinity if nobody has reached the goal. */
  rounds: number
  goesOn: Phrase
  endsSoon: Phrase
}

/** Holds a game to its number of whole rounds. True if it has just those. */
export function checkRounds(game: Game, length: Length, findings: Findings): boolean {
  const { seats, turns } = game
  const { code, rounds } = length
  const due = rounds * seats.length
  if (turns.length === due) {
    findings.see(code)
    return true
  }
  const extra = turns[due]
  const ending = lineThatEnds(game)
  const waiting = rounds < Infinity ? seats[item(turns, -1).seat + 1] : undefined
  if (extra) {
    const line = extra.heading.index < extra.first.index ? extra.heading : extra.first
    findings.sequel(line, code, length.goesOn)
  } else if (!ending) doubtUnfinished(game, findings)
  else if (waiting === undefined) findings.sequel(ending, code, length.endsSoon)
  else findings.fault(ending, code, phrase('check.fault.roundCutShort', { name: waiting }))
  return false
}
