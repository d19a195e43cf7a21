import type { RaceRules } from '@shared/games/race'
import { phrase } from '@shared/messages/phrase'
import { known, type Blame } from '../reading/ledger'
import { rollOf, type Move } from './field'
import { faceOf } from './turns'

/** What is wrong with a racer being on `value` and not on `due`. */
export function blame(move: Move, rules: RaceRules, value: number, due: number): Blame {
  const { turn, from, isForward } = move
  const [roll, face] = [rollOf(move), faceOf(turn?.second)]
  const values = { from, roll, face, value, due, isRight: isForward }
  const movesBy = (steps: number) =>
    [from + steps, from - steps, Math.max(0, from - steps)].includes(value)
  const wrongSpace = { message: phrase('race.check.wrongSpace', values), isKnown: false }

  if (!isForward && value < 0 && value === from - roll)
    return known('start', phrase('race.check.behindStart', values))
  if (value === rules.spaces && due > value)
    return { ...known('finish', phrase('race.check.stopsAtEnd', values)), isArguable: true }
  if (!turn?.second) return { ...wrongSpace, code: 'move' }
  const wrongWay = turn.call && phrase('race.check.wrongWay', { ...values, call: turn.call.parity })
  if (wrongWay && movesBy(roll)) return known('call', wrongWay)
  if (movesBy(face) || movesBy(face + roll))
    return known('call', phrase('race.check.movesBySecond', values))
  if (value === from) return known('call', phrase('race.check.staysPut', values))
  return { ...wrongSpace, code: 'call', message: wrongWay ?? wrongSpace.message }
}
