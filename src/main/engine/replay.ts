import { GAMES, type Guess, type Kind, type Variant } from '@shared/games'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Prompt } from '@shared/model/frames'
import type { Game, Input } from '@shared/model/game'
import { Refusal } from '@shared/model/result'
import { RULEBOOKS, TRANSCRIPTS } from './games'
import type { Replay, Rulebook, Setup } from './rulebook'

/** As much of a game as its rules need. */
export type Playable<K extends Kind = Kind> = Variant<K> & Pick<Game, 'seats' | 'inputs'>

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
    const guesses: Guess[] = GAMES[kind].guesses
    return 'guess' in input && guesses.includes(input.guess)
      ? null
      : phrase('objection.callDue', { calls: { anyOf: guesses } })
  }
  if ('guess' in input) return phrase('objection.throwDue')
  const given = input.faces.length
  return given === prompt.dice ? null : phrase('objection.diceCount', { given, free: prompt.dice })
}

export function replay<K extends Kind>(game: Playable<K>): Replay<K> {
  const rulebook: Rulebook<K> = RULEBOOKS[game.kind]
  const setup: Setup<K> = { rules: game.rules, seats: game.seats.length }
  const replayed = { kind: game.kind, rulebook, setup, steps: [], state: rulebook.start(setup) }
  for (const input of game.inputs) advance(replayed, input)
  return replayed
}

/** Adds one input to a replay, or throws `IllegalInput` and leaves it as it was. */
export function advance<K extends Kind>(replayed: Replay<K>, input: Input): void {
  const { rulebook, setup, steps, state: before } = replayed
  const objection = objectionTo(replayed.kind, rulebook.prompt(setup, before), input)
  if (objection) throw new IllegalInput(steps.length, objection)
  replayed.state = rulebook.apply(setup, before, input)
  steps.push({ before, input, after: replayed.state })
}

export const promptOf = <K extends Kind>({ rulebook, setup, state }: Replay<K>): Prompt | null =>
  rulebook.prompt(setup, state)

type Position<K extends Kind> = Omit<Replay<K>, 'kind' | 'steps'>

export const resultOf = <K extends Kind>({ rulebook, setup, state }: Position<K>) => ({
  scores: rulebook.scores(setup, state),
  winners: rulebook.prompt(setup, state) ? null : rulebook.winners(setup, state),
})

export function transcriptOf<K extends Kind>(
  game: Playable<K>,
  names: string[],
  by = 'Mudlark',
): string {
  const { kind, setup, steps } = replay(game)
  return TRANSCRIPTS[kind](setup, { names, by, steps })
    .map((line) => `${line}\n`)
    .join('')
}
