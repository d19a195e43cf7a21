import { computersGuess, type Kind, type Variant } from '@shared/games'
import { range } from '@shared/lists'
import type { Input } from '@shared/model/game'
import type { Go } from '@shared/model/lab'
import { RULEBOOKS } from '../../engine/games'
import { replay } from '../../engine/replay'
import type { Rulebook } from '../../engine/rulebook'
import { LAB_GAMES } from './games'

/** Plays alone, with these dice, until there is a result. */
export function playAlone<K extends Kind>({ kind, rules }: Variant<K>, roll: () => number) {
  const rulebook: Rulebook<K> = RULEBOOKS[kind]
  const setup = { rules, seats: 1 }
  const inputs: Input[] = []
  for (let state = rulebook.start(setup); ;) {
    const value = LAB_GAMES[kind].solo.result(state)
    if (value !== undefined) return { value, inputs }
    const prompt = rulebook.prompt(setup, state)
    const input: Input<K> =
      prompt?.type === 'throw'
        ? { faces: range(prompt.dice).map(() => roll()) }
        : { guess: computersGuess(kind, roll()) }
    inputs.push(input)
    state = rulebook.apply(setup, state, input)
  }
}

/** What some inputs came to. Throws if they are not one whole go under these rules. */
export function replayGo<K extends Kind>(variant: Variant<K>, inputs: Input[]) {
  const replayed = replay<K>({ ...variant, seats: [''], inputs })
  const value = LAB_GAMES[variant.kind].solo.result(replayed.state)
  if (value === undefined) throw new RangeError('The go is not over')
  return { ...replayed, value }
}

/** A go throw by throw, for the screen to play back. */
export function goOf<K extends Kind>(variant: Variant<K>, inputs: Input[]): Go {
  const { rulebook, setup, steps, value } = replayGo(variant, inputs)
  return {
    value,
    beats: LAB_GAMES[variant.kind].solo.beats(steps.map((step) => rulebook.describe(setup, step))),
  }
}

export const exactShares = <K extends Kind>({ kind, rules }: Variant<K>): number[] =>
  Array.from(LAB_GAMES[kind].solo.exact(rules))

export const possibleUpTo = <K extends Kind>({ kind, rules }: Variant<K>, most: number) =>
  LAB_GAMES[kind].solo.possibleUpTo(rules, most)
