import { FACES } from '@shared/faces'
import type { Prompt, Stakes } from '@shared/frames'
import type { RaceNeed, RaceState } from '@shared/games/race'
import { item } from '@shared/lists'
import type { Setup } from '../mode'
import { stakesOf } from './rules'

type Race = Setup<'race'>

interface Aim {
  goal: RaceNeed['goal']
  space: number
}

/** The spaces that are worth reaching, the best first. */
function aimsOf({ rules, seats }: Race, { spaces, firstHome }: RaceState, seat: number): Aim[] {
  if (firstHome === null) return [{ goal: 'home', space: rules.spaces }]
  if (rules.finish === 'first') return []
  const furthest = Math.max(...spaces)
  if (seat < seats - 1) return [{ goal: 'lead', space: furthest + 1 }]
  return [
    { goal: 'win', space: furthest + 1 },
    { goal: 'draw', space: furthest },
  ]
}

/** What would reach the aim in this turn, or null if nothing can. */
function needFor({ goal, space }: Aim, { spaces, chance }: RaceState, seat: number) {
  if (chance) return chance.ifRight >= space ? ({ goal, by: 'call' } as const) : null
  const from = item(spaces, seat)
  const enough = FACES.filter((face) => from + face >= space)
  if (enough.length === 0) return null
  const lucky = enough.filter((face) => stakesOf(from, face))
  const sure = enough.filter((face) => !lucky.includes(face))
  return { goal, by: 'roll', sure, lucky } as const
}

export function stakes(setup: Race, state: RaceState, { seat }: Prompt): Stakes<'race'> {
  const [need = null] = aimsOf(setup, state, seat).flatMap((aim) => needFor(aim, state, seat) ?? [])
  return { isLastRound: state.firstHome !== null, need }
}
