// The whole class's roll: who plays, on which side, and against whom.
import { item, range } from '@shared/lists'
import { EXPERIMENT_LIMITS, isInPairs } from '@shared/model/lab'
import { ANIMALS, currentIds, type Player } from '@shared/model/player'
import type { Experiment, SavedGo } from './experiment'
import { playGo } from './goes'

type Seat = string | undefined

/**
 * With no pupils, each animal stands in for one. Too many to show take it in turns, and nobody goes
 * again before all have been.
 */
function whoseTurn(pupils: Player[], earlier: SavedGo[]): Seat[] {
  const { atOnce } = EXPERIMENT_LIMITS
  const ids = pupils.map(({ id }) => id)
  if (ids.length === 0) return ANIMALS.map(() => undefined)
  if (ids.length <= atOnce) return ids

  const today = currentIds(pupils)
  const played = earlier.flatMap(({ playerId, rivalId }) => [playerId, rivalId])
  const goes = Map.groupBy(played, (id) => id && today.get(id))
  const byGoes = Map.groupBy(ids, (id) => goes.get(id)?.length ?? 0)
  return byGoes.get(Math.min(...byGoes.keys()))?.slice(0, atOnce) ?? []
}

/** A stand-in evens up an odd number. The halves swap at each roll, so that everyone tries both. */
function halvesOf(seats: Seat[], roll: number): Seat[][] {
  const size = Math.ceil(seats.length / 2)
  const halves = [0, size].map((first) => range(size, first).map((place) => seats[place]))
  return roll % 2 === 0 ? halves : halves.toReversed()
}

export function throwsFor(experiment: Experiment, pupils: Player[], roll: () => number): SavedGo[] {
  const { steps, sides, other } = experiment
  const rolls = steps.filter((step) => step.type === 'throws')
  const seats = whoseTurn(
    pupils,
    rolls.flatMap(({ goes }) => goes),
  )
  const play = (side: number) => playGo(item(sides, side), roll).inputs
  const halves = halvesOf(seats, rolls.length)
  if (other)
    return halves.flatMap((half, side) =>
      half.map((playerId) => ({ playerId, side, inputs: play(side) })),
    )
  if (!isInPairs(experiment)) return seats.map((playerId) => ({ playerId, inputs: play(0) }))
  const [firsts = [], seconds = []] = halves
  return firsts.map((playerId, pair) => ({ playerId, rivalId: seconds[pair], inputs: play(0) }))
}
