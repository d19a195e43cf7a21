import type { Frame, Luck, Prompt } from '@shared/frames'
import { GAMES, type Guess, type Kind, type StateOf, type Variant } from '@shared/games'
import type { Game, Input } from '@shared/game'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import type { Mode, Setup, Step } from './mode'
import { MODES } from './modes'
import { storyAt } from './story'

/** As much of a game as its rules need. */
export type Playable<K extends Kind = Kind> = Variant<K> & Pick<Game, 'seats' | 'inputs'>

/** A game's inputs, folded through its rules. */
export interface Replay<K extends Kind = Kind> {
  kind: K
  mode: Mode<K>
  setup: Setup<K>
  steps: Step<K>[]
  state: StateOf[K]
}

/** An input that the rules do not allow, and how many came before it. */
export class IllegalInput extends Refusal {
  constructor(
    readonly index: number,
    readonly objection: Phrase,
  ) {
    super('illegal-move', phrase('refusal.illegalMove', { objection }))
  }
}

function objectionTo(kind: Kind, prompt: Prompt | null, input: Input): Phrase | null {
  if (!prompt) return phrase('objection.gameOver')
  if (prompt.type === 'guess') {
    const calls: Guess[] = GAMES[kind].calls
    return 'guess' in input && calls.includes(input.guess)
      ? null
      : phrase('objection.callDue', { calls: { anyOf: calls } })
  }
  if ('guess' in input) return phrase('objection.throwDue')
  const given = input.faces.length
  return given === prompt.dice ? null : phrase('objection.diceCount', { given, free: prompt.dice })
}

export function replay<K extends Kind>(game: Playable<K>): Replay<K> {
  const mode: Mode<K> = MODES[game.kind]
  const setup: Setup<K> = { rules: game.rules, seats: game.seats.length }
  const replayed = { kind: game.kind, mode, setup, steps: [], state: mode.start(setup) }
  for (const input of game.inputs) advance(replayed, input)
  return replayed
}

/** Adds one input to a replay, or throws `IllegalInput` and leaves it as it was. */
export function advance<K extends Kind>(replayed: Replay<K>, input: Input): void {
  const { mode, setup, steps, state: before } = replayed
  const objection = objectionTo(replayed.kind, mode.prompt(setup, before), input)
  if (objection) throw new IllegalInput(steps.length, objection)
  replayed.state = mode.apply(setup, before, input)
  steps.push({ before, input, after: replayed.state })
}

export const promptOf = <K extends Kind>({ mode, setup, state }: Replay<K>): Prompt | null =>
  mode.prompt(setup, state)

type Position<K extends Kind> = Omit<Replay<K>, 'kind' | 'steps'>

export const resultOf = <K extends Kind>({ mode, setup, state }: Position<K>) => ({
  scores: mode.scores(setup, state),
  winners: mode.prompt(setup, state) ? null : mode.winners(setup, state),
})

/** The frame after `at` inputs. Chances are worked out here, so the fold itself stays cheap. */
export function frameAt<K extends Kind>({ mode, setup, steps }: Replay<K>, at: number): Frame<K> {
  const step = steps[at - 1]
  const state = step?.after ?? mode.start(setup)
  const event = step ? mode.describe(setup, step) : null
  return {
    at,
    ...resultOf({ mode, setup, state }),
    chances: mode.chances(setup, state),
    prompt: mode.prompt(setup, state),
    input: step?.input ?? null,
    event,
    rarity: event && mode.rarity(setup, event),
    story: storyAt(mode, setup, step),
    state,
  }
}

export function framesOf<K extends Kind>(game: Playable<K>): Frame<K>[] {
  const replayed = replay(game)
  return Array.from({ length: game.inputs.length + 1 }, (_, at) => frameAt(replayed, at))
}

export function demonstrationOf<K extends Kind>(variant: Variant<K>): Frame<K>[] {
  const inputs = MODES[variant.kind].demonstration(variant.rules)
  return framesOf<K>({ ...variant, seats: ['', ''], inputs })
}

export function transcriptOf<K extends Kind>(
  game: Playable<K>,
  names: string[],
  by = 'Mudlark',
): string {
  const { mode, setup, steps } = replay(game)
  return mode
    .transcript(setup, { names, by, steps })
    .map((line) => `${line}\n`)
    .join('')
}

export function luckOf<K extends Kind>(game: Playable<K>): Luck {
  const { mode, setup, state } = replay(game)
  if (mode.prompt(setup, state)) throw new Refusal('bad-request', phrase('refusal.gameNotOver'))
  return mode.luck(setup, state)
}
