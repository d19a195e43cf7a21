import type { MudRules } from '@shared/games/mud'
import { item, sum } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Blame, Figure } from '../reading/audit'
import type { Column, Sighting } from '../reading/columns'
import { anyOf } from '../reading/vocabulary'
import { added, type Tally } from './ledger'

const RUNNING = anyOf(
  'so_far running total overall in_all altogether final now_has cumulative turn round',
)
const GAINING = anyOf(
  'gain(s|ed)? earn(s|ed)? adds? added scores scored you_score gets? worth (this|that)_(roll|throw)',
)
export const OF_THE_TURN = anyOf('(this|the|that)_(turn|round) turn_(score|total|points)')
const OF_THE_GAME = anyOf('overall grand game_(score|total) in_all altogether cumulative')

export const seatOf = (tally: Tally, { owner }: Sighting): number => owner ?? tally.seat

/** A column that closes the game for several players, or says that it is final, is of totals. */
const isFinal = ({ closes, sightings, words }: Column) =>
  closes &&
  (new Set(sightings.map(({ owner }) => owner)).size > 1 ||
    (/\b(final|total)\b/.test(words) && !OF_THE_TURN.test(words)))

const mayBeTotal = ({ words, sightings, isAlone }: Column) =>
  !OF_THE_TURN.test(words) &&
  (/total|has|score$/.test(words) ||
    (isAlone && !GAINING.test(words) && item(sightings, 0).owner !== undefined))

const isGain = ({ words, sightings }: Column) =>
  GAINING.test(words) || /\+|=>|->/.test(item(sightings, 0).slot.line.text)

const known = (code: string, message: Phrase): Blame => ({ code, message, isKnown: true })

/** What is wrong with a throw that is taken to have scored `gain`, if it is a usual mistake. */
function blameGain({ thrown, gain: due }: Tally, gain: number, rules: MudRules): Blame | undefined {
  const { faces = [], free = [], aside = [], slot } = thrown ?? {}
  const face = faces.find((face) => rules.stuckFaces.includes(face))
  const withStuck = [sum(faces), sum(slot?.values ?? []), sum(free) + sum(aside)]
  if (face && due === 0 && [sum(free), ...withStuck].includes(gain))
    return known('scoring', phrase('mud.check.scoresSpoilt', { gain, face }))
  if (withStuck.includes(gain))
    return known('scoring', phrase('mud.check.scoresStuck', { gain, due }))
  if (due > 0 && free.includes(due - gain))
    return known('scoring', phrase('mud.check.dropsDie', { gain, due, face: due - gain }))
  if (due > 0 && gain === 0) return known('scoring', phrase('mud.check.scoresNothing', { due }))
  return undefined
}

/** The three scores that a program may print: the throw's, the turn's and the game's. */
export function figuresOf(rules: MudRules, names: string[], hasOneTurn: boolean): Figure<Tally>[] {
  const turnScore = (tally: Tally, sighting: Sighting) =>
    item(tally.turnScores, seatOf(tally, sighting))
  const total = (tally: Tally, sighting: Sighting) => item(tally.totals, seatOf(tally, sighting))

  /** A running score that is `extra` too high. */
  function blameRunning(
    tally: Tally,
    seat: number,
    value: number,
    extra: number,
  ): Blame | undefined {
    const { lastTurn, startsTurn, gain } = tally
    const name = item(names, seat)
    const isCarried =
      lastTurn && extra > 0 && [lastTurn.score, item(tally.totals, lastTurn.seat)].includes(extra)
    const ofThrow = seat === tally.seat ? blameGain(tally, gain + extra, rules) : undefined
    if (isCarried && (startsTurn || !ofThrow) && extra !== -gain) {
      const whose = lastTurn.seat === seat ? 'own' : 'other'
      const values = { name, other: item(names, lastTurn.seat), score: extra, whose }
      return known('totals', phrase('mud.check.carriesOver', values))
    }
    if (value === gain && !ofThrow)
      return known('totals', phrase('mud.check.forgetsTurn', { value, due: value - extra }))
    return ofThrow
  }

  const unknown = (code: string, what: string, value: number, due: number): Blame => ({
    code,
    message: phrase('mud.check.wrongScore', { what, value, due }),
    isKnown: false,
  })

  const shifted = (tally: Tally, seat: number, extra: number): Tally => ({
    ...tally,
    gain: tally.gain + extra,
    turnScores: added(tally.turnScores, seat, extra),
    totals: added(tally.totals, seat, extra),
  })

  const ofTurn: Figure<Tally> = {
    expect: turnScore,
    suits: (column) => hasOneTurn || !(isFinal(column) || OF_THE_GAME.test(column.words)),
    note: (value) => phrase('mud.check.read', { what: 'turn', value }),
    proves: ['figures', 'scoring', ...(hasOneTurn ? ['totals', 'standing'] : [])],
    adopt: (tally, sighting, value) =>
      shifted(tally, seatOf(tally, sighting), value - turnScore(tally, sighting)),
    blame(tally, sighting, value) {
      const due = turnScore(tally, sighting)
      return (
        blameRunning(tally, seatOf(tally, sighting), value, value - due) ??
        unknown('scoring', 'turn', value, due)
      )
    },
  }

  const ofGame: Figure<Tally> = {
    expect: total,
    suits: ({ words }) => !OF_THE_TURN.test(words) || /\b(after|end)\b/.test(words),
    note: (value) => phrase('mud.check.read', { what: 'total', value }),
    proves: ['figures', 'scoring', 'totals', 'standing'],
    adopt: (tally, sighting, value) => ({
      ...tally,
      totals: tally.totals.with(seatOf(tally, sighting), value),
    }),
    blame(tally, sighting, value) {
      const due = total(tally, sighting)
      if (value === turnScore(tally, sighting))
        return known('totals', phrase('mud.check.forgetsTurns', { value, due }))
      return (
        blameRunning(tally, seatOf(tally, sighting), value, value - due) ??
        unknown('totals', 'total', value, due)
      )
    },
  }

  const ofThrow: Figure<Tally> = {
    expect: (tally, sighting) => (seatOf(tally, sighting) === tally.seat ? tally.gain : undefined),
    suits: (column) => !RUNNING.test(column.words) && !isFinal(column),
    note: (value) => phrase('mud.check.read', { what: 'throw', value }),
    proves: ['scoring'],
    adopt: (tally, _, value) => shifted(tally, tally.seat, value - tally.gain),
    blame: (tally, _, value) =>
      blameGain(tally, value, rules) ?? unknown('scoring', 'throw', value, tally.gain),
  }

  const when = (test: (column: Column) => boolean, figure: Figure<Tally>, proves: string) => ({
    ...figure,
    suits: (column: Column) => test(column) && (figure.suits?.(column) ?? true),
    proves: [...figure.proves, proves],
  })
  // What is called a total is tried as one first, since in the first round it is the turn's too.
  return [
    when(mayBeTotal, ofGame, 'totals'),
    when(mayBeTotal, ofTurn, 'totalIsTurn'),
    ofTurn,
    ofGame,
    when(isGain, ofThrow, 'gains'),
    ofThrow,
  ]
}
