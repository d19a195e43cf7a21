import { item, sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { known, type Blame } from '../reading/ledger'
import type { Tally } from './tally'

/** What is wrong with a throw that is taken to have scored `gain`, if it is a usual mistake. */
export function blameGain({ thrown, gain: due }: Tally, gain: number): Blame | undefined {
  if (!thrown) return undefined
  const { faces, free, stuck, aside, slot } = thrown
  const [face] = stuck
  const countsStuck = [sum(faces), sum(slot.values), sum(free) + sum(aside)].includes(gain)
  if (face && due === 0 && (countsStuck || gain === sum(free)))
    return known('scoring', phrase('mud.check.scoresSpoilt', { gain, face }))
  if (countsStuck) return known('scoring', phrase('mud.check.scoresStuck', { gain, due }))
  if (due <= 0) return undefined
  if (free.includes(due - gain))
    return known('scoring', phrase('mud.check.dropsDie', { gain, due, face: due - gain }))
  return gain === 0 ? known('scoring', phrase('mud.check.scoresNothing', { due })) : undefined
}

interface Misprint {
  seat: number
  value: number
  due: number
}

/** A score that is too high by just what the last turn left behind. */
function blameCarrying(tally: Tally, { seat, value, due }: Misprint, names: string[]) {
  const { lastTurn, totals } = tally
  const score = value - due
  if (!lastTurn || score <= 0 || ![lastTurn.score, totals[lastTurn.seat]].includes(score))
    return undefined
  const [name, other] = [item(names, seat), item(names, lastTurn.seat)]
  const whose = lastTurn.seat === seat ? 'own' : 'other'
  return known('totals', phrase('mud.check.carriesOver', { name, other, score, whose }))
}

/** What is wrong with a turn's score or a total, if it is a usual mistake. */
export function blameRunning(tally: Tally, misprint: Misprint, names: string[]): Blame | undefined {
  const { seat, value, due } = misprint
  const ofThrow = seat === tally.seat ? blameGain(tally, tally.gain + value - due) : undefined
  const carrying = blameCarrying(tally, misprint, names)
  const usual = tally.startsTurn ? (carrying ?? ofThrow) : (ofThrow ?? carrying)
  if (usual || value !== tally.gain) return usual
  if (value === 0) return known('totals', phrase('mud.check.losesPoints', { due }))
  return known('totals', phrase('mud.check.forgetsTurn', { value, due }))
}

export const blameUnknown = (
  what: 'throw' | 'turn' | 'total',
  value: number,
  due: number,
): Blame => ({
  code: what === 'total' ? 'totals' : 'scoring',
  message: phrase('mud.check.wrongScore', { what, value, due }),
  isKnown: false,
})
