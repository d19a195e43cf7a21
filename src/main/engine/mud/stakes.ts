import type { Prompt, Stakes } from '@shared/frames'
import type { MudState } from '@shared/games/mud'
import { item } from '@shared/lists'
import type { Setup } from '../mode'
import { isLastRound, scores } from './rules'

/** A target is worth telling once it is about as near as a good turn. */
const WITHIN_REACH = 25

export function stakes(setup: Setup<'mud'>, state: MudState, { seat }: Prompt): Stakes<'mud'> {
  const { rules, seats } = setup
  const totals = scores(setup, state)
  const total = item(totals, seat)
  const playsLast = seat === seats - 1

  if (isLastRound(setup, state)) {
    const toBeat = Math.max(...totals.toSpliced(seat, 1))
    const goal = playsLast ? 'win' : 'lead'
    const matters = total <= toBeat && (playsLast || toBeat > 0)
    return { isLastRound: true, need: matters ? { goal, points: toBeat + 1 - total } : null }
  }

  const points = (rules.target ?? Infinity) - total
  const goal = playsLast ? 'win' : 'target'
  return { isLastRound: false, need: points <= WITHIN_REACH ? { goal, points } : null }
}
