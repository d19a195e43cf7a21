import type { Go } from '@shared/experiment'
import type { Input } from '@shared/game'
import { computersCall, type Kind, type Variant } from '@shared/games'
import { range } from '@shared/lists'
import { replay } from '../engine/fold'
import type { Mode } from '../engine/mode'
import { MODES } from '../engine/modes'

/** Plays alone, with these dice, until there is a result. */
export function playAlone<K extends Kind>({ kind, rules }: Variant<K>, roll: () => number) {
  const mode: Mode<K> = MODES[kind]
  const setup = { rules, seats: 1 }
  const inputs: Input[] = []
  for (let state = mode.start(setup); ;) {
    const value = mode.solo.result(state)
    if (value !== undefined) return { value, inputs }
    const prompt = mode.prompt(setup, state)
    const input: Input<K> =
      prompt?.type === 'throw'
        ? { faces: range(prompt.dice).map(() => roll()) }
        : { guess: computersCall(kind, roll()) }
    inputs.push(input)
    state = mode.apply(setup, state, input)
  }
}

/** What some inputs came to. Throws if they are not one whole go under these rules. */
export function replayGo<K extends Kind>(variant: Variant<K>, inputs: Input[]) {
  const replayed = replay<K>({ ...variant, seats: [''], inputs })
  const value = replayed.mode.solo.result(replayed.state)
  if (value === undefined) throw new RangeError('The go is not over')
  return { ...replayed, value }
}

/** A go with its beats, for showing. */
export function goOf<K extends Kind>(variant: Variant<K>, inputs: Input[]): Go {
  const { mode, setup, steps, value } = replayGo(variant, inputs)
  return { value, beats: mode.solo.beats(steps.map((step) => mode.describe(setup, step))) }
}

export const exactShares = <K extends Kind>({ kind, rules }: Variant<K>): number[] =>
  Array.from(MODES[kind].solo.exact(rules))

export const possibleUpTo = <K extends Kind>({ kind, rules }: Variant<K>, most: number) =>
  MODES[kind].solo.possibleUpTo(rules, most)
