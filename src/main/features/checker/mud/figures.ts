import { phrase } from '@shared/messages/phrase'
import type { Column } from '../reading/columns'
import { known, suits, type Figure } from '../reading/ledger'
import { blameGain, blameRunning, blameUnknown } from './blame'
import {
  mayBeOfGame,
  mayBeOfThrow,
  mayBeOfTurn,
  seemsGain,
  seemsOfTurn,
  seemsTotal,
} from './labels'
import { added, seatOf, totalOf, turnScoreOf, type Tally } from './tally'

const shifted = (tally: Tally, seat: number, extra: number): Tally => ({
  ...tally,
  gain: tally.gain + extra,
  turnScores: added(tally.turnScores, seat, extra),
  totals: added(tally.totals, seat, extra),
})

const THROW_SCORE: Figure<Tally> = {
  expect: (tally, sighting) => (seatOf(tally, sighting) === tally.seat ? tally.gain : undefined),
  suits: mayBeOfThrow,
  note: (value) => phrase('mud.check.read', { what: 'throw', value }),
  proves: ['scoring'],
  adopt: (tally, _, value) => shifted(tally, tally.seat, value - tally.gain),
  blame: (tally, _, value) => blameGain(tally, value) ?? blameUnknown('throw', value, tally.gain),
}

const turnScore = (names: string[], hasOneRound: boolean): Figure<Tally> => ({
  expect: turnScoreOf,
  suits: (column) => hasOneRound || mayBeOfTurn(column),
  note: (value) => phrase('mud.check.read', { what: 'turn', value }),
  proves: ['figures', 'scoring', ...(hasOneRound ? ['totals', 'standing'] : [])],
  adopt: (tally, sighting, value) =>
    shifted(tally, seatOf(tally, sighting), value - turnScoreOf(tally, sighting)),
  blame(tally, sighting, value) {
    const [seat, due] = [seatOf(tally, sighting), turnScoreOf(tally, sighting)]
    return blameRunning(tally, { seat, value, due }, names) ?? blameUnknown('turn', value, due)
  },
})

const total = (names: string[]): Figure<Tally> => ({
  expect: totalOf,
  suits: mayBeOfGame,
  note: (value) => phrase('mud.check.read', { what: 'total', value }),
  proves: ['figures', 'scoring', 'totals', 'standing'],
  adopt: (tally, sighting, value) => ({
    ...tally,
    totals: tally.totals.with(seatOf(tally, sighting), value),
  }),
  blame(tally, sighting, value, last) {
    const [seat, due] = [seatOf(tally, sighting), totalOf(tally, sighting)]
    if (value === turnScoreOf(tally, sighting))
      return known('totals', phrase('mud.check.forgetsTurns', { value, due }))
    // A total that has never left 0 was not added to, which is not to lose its points.
    if (value === 0 && tally.gain === 0 && !last?.slot.values[0])
      return { ...blameUnknown('total', value, due), isKnown: true }
    return blameRunning(tally, { seat, value, due }, names) ?? blameUnknown('total', value, due)
  },
})

/** A figure that shows one thing more, in the columns that pass a test. */
const where = (test: (column: Column) => boolean, figure: Figure<Tally>, shows: string) => ({
  ...figure,
  suits: (column: Column) => test(column) && suits(figure, column),
  proves: [...figure.proves, shows],
})

/** The three scores that a program may print: the throw's, the turn's and the game's. */
export function figuresOf(names: string[], hasOneRound: boolean): Figure<Tally>[] {
  const [ofTurn, ofGame] = [turnScore(names, hasOneRound), total(names)]
  // What is called a total is tried as one first, since in the first round it is the turn's too.
  return [
    where(seemsTotal, ofGame, 'totals'),
    where(seemsTotal, ofTurn, 'totalIsTurn'),
    // The last turn's score alone says nothing of the others.
    where(({ closes }) => closes && !hasOneRound, ofTurn, 'totalIsTurn'),
    where(seemsOfTurn, ofTurn, 'gains'),
    ofTurn,
    ofGame,
    where(seemsGain, THROW_SCORE, 'gains'),
    THROW_SCORE,
  ]
}
