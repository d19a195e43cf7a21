// The whole class's roll: who plays, on which side, and against whom.
import { randomInt } from 'node:crypto'
import { item, range } from '@shared/lists'
import { EXPERIMENT_LIMITS, isInPairs } from '@shared/model/lab'
import { ANIMALS, currentIds, type Player } from '@shared/model/player'
import type { Experiment, SavedGo } from './experiment'
import { playGo } from './goes'

const { atOnce } = EXPERIMENT_LIMITS

/** Undefined for a stand-in. */
type PupilId = string | undefined

/**
 * Who is next to play, and how many rounds there have been in which everyone did. With no pupils, each
 * animal stands in for one. Too many to show take it in turns.
 */
function whoseTurn(pupils: Player[], rolls: SavedGo[][]) {
  const ids = pupils.map(({ id }) => id)
  if (ids.length <= atOnce)
    return { next: ids.length > 0 ? ids : ANIMALS.map(() => undefined), round: rolls.length }

  const today = currentIds(pupils)
  let [waiting, round] = [ids, 0]
  for (const goes of rolls) {
    const played = goes
      .flatMap(({ playerId, rivalId }) => [playerId, rivalId])
      .map((id) => id && today.get(id))
    waiting = waiting.filter((id) => !played.includes(id))
    if (waiting.length === 0) [waiting, round] = [ids, round + 1]
  }
  return { next: waiting, round }
}

/** A stand-in evens up an odd number. The halves swap in each round. */
function halvesOf(seats: PupilId[], round: number): PupilId[][] {
  const size = Math.ceil(seats.length / 2)
  const halves = [0, size].map((first) => range(size, first).map((place) => seats[place]))
  return round % 2 === 0 ? halves : halves.toReversed()
}

function goesOf(experiment: Experiment, seats: PupilId[], round: number): SavedGo[] {
  const { sides, other } = experiment
  const play = (side: number) => playGo(item(sides, side), () => randomInt(1, 7)).inputs
  const halves = halvesOf(seats, round)
  if (other)
    return halves.flatMap((half, side) =>
      half.map((playerId) => ({ playerId, side, inputs: play(side) })),
    )
  if (!isInPairs(experiment)) return seats.map((playerId) => ({ playerId, inputs: play(0) }))
  const [firsts = [], seconds = []] = halves
  return firsts.map((playerId, pair) => ({ playerId, rivalId: seconds[pair], inputs: play(0) }))
}

/** `waiting` counts those for whom there was no room. */
export function throwsFor(experiment: Experiment, pupils: Player[]) {
  const rolls = experiment.steps.filter((step) => step.type === 'throws').map(({ goes }) => goes)
  const { next, round } = whoseTurn(pupils, rolls)
  return {
    goes: goesOf(experiment, next.slice(0, atOnce), round),
    waiting: next.slice(atOnce).length,
  }
}
