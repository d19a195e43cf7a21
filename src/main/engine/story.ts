import type { Story } from '@shared/frames'
import type { Kind, StateOf } from '@shared/games'
import type { Mode, Setup, Step } from './mode'

/** How the game stands after a step, or else at its start. */
export function storyAt<K extends Kind>(mode: Mode<K>, setup: Setup<K>, step?: Step<K>): Story<K> {
  function leaderIn(state: StateOf[K]): number | null {
    const [leader = null, ...level] = mode.winners(setup, state)
    return level.length === 0 ? leader : null
  }

  const state = step?.after ?? mode.start(setup)
  const before = step?.before ?? state
  const prompt = mode.prompt(setup, state)
  const thrower = mode.prompt(setup, before)
  const leader = leaderIn(state)
  return {
    leader,
    // In the first round, a lead may only mean that the others have not played yet.
    tookLead: thrower?.seat === leader && thrower.round > 0 && leaderIn(before) !== leader,
    ...(prompt ? mode.stakes(setup, state, prompt) : { isLastRound: false, need: null }),
  }
}
