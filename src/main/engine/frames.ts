// What the page is shown of a game. Chances are worked out only here, so that a replay stays cheap.
import type { Kind, StateOf } from '@shared/games'
import { phrase } from '@shared/messages/phrase'
import type { Frame, Luck, Story } from '@shared/model/frames'
import { Refusal } from '@shared/model/result'
import { ODDS } from './games'
import { replay, resultOf, type Playable } from './replay'
import type { Replay, Step } from './rulebook'

/** How the game stands after a step, or else at its start. */
export function storyAt<K extends Kind>(
  { kind, rulebook, setup }: Replay<K>,
  step?: Step<K>,
): Story<K> {
  function leaderIn(state: StateOf[K]): number | null {
    const [leader = null, ...level] = rulebook.winners(setup, state)
    return level.length === 0 ? leader : null
  }

  const state = step?.after ?? rulebook.start(setup)
  const before = step?.before ?? state
  const prompt = rulebook.prompt(setup, state)
  const thrower = rulebook.prompt(setup, before)
  const leader = leaderIn(state)
  return {
    leader,
    // In the first round, a lead may only mean that the others have not played yet.
    tookLead: thrower?.seat === leader && thrower.round > 0 && leaderIn(before) !== leader,
    ...(prompt ? ODDS[kind].stakes(setup, state, prompt) : { isLastRound: false, need: null }),
  }
}

/** The frame after `at` inputs. */
export function frameAt<K extends Kind>(replayed: Replay<K>, at: number): Frame<K> {
  const { kind, rulebook, setup, steps } = replayed
  const step = steps[at - 1]
  const state = step?.after ?? rulebook.start(setup)
  const event = step ? rulebook.describe(setup, step) : null
  return {
    at,
    ...resultOf({ rulebook, setup, state }),
    chances: ODDS[kind].chances(setup, state),
    prompt: rulebook.prompt(setup, state),
    input: step?.input ?? null,
    event,
    rarity: event && ODDS[kind].rarity(setup, event),
    story: storyAt(replayed, step),
    state,
  }
}

export function framesOf<K extends Kind>(game: Playable<K>): Frame<K>[] {
  const replayed = replay(game)
  return Array.from({ length: game.inputs.length + 1 }, (_, at) => frameAt(replayed, at))
}

export function luckOf<K extends Kind>(game: Playable<K>): Luck {
  const { kind, rulebook, setup, state } = replay(game)
  if (rulebook.prompt(setup, state)) throw new Refusal('bad-request', phrase('refusal.gameNotOver'))
  return ODDS[kind].luck(setup, state)
}
