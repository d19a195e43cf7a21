// One go in an experiment: a turn or a run played alone, or a whole game for a pair.
import { computersGuess, type Kind, type StateOf, type Variant } from '@shared/games'
import { item, range } from '@shared/lists'
import type { Input } from '@shared/model/game'
import { DRAW, isInPairs, sharesInPairs, sidesOf, type Go, type Plan } from '@shared/model/lab'
import { RULEBOOKS } from '../../engine/games'
import { replay } from '../../engine/replay'
import type { Rulebook, Setup } from '../../engine/rulebook'
import { openingChances } from '../../engine/summary'
import { LAB_GAMES } from './games'

export type GoRules<K extends Kind = Kind> = Variant<K> & { seats: number }

/** By side. */
export const goRulesOf = (plan: Plan): GoRules[] =>
  sidesOf(plan).map((variant) => ({ ...variant, seats: isInPairs(plan) ? 2 : 1 }))

/** Undefined until the go is over. */
function resultAt<K extends Kind>(kind: K, setup: Setup<K>, state: StateOf[K]): number | undefined {
  if (setup.seats === 1) return LAB_GAMES[kind].solo.result(state)
  const rulebook: Rulebook<K> = RULEBOOKS[kind]
  if (rulebook.prompt(setup, state)) return undefined
  const winners = rulebook.winners(setup, state)
  return winners.length > 1 ? DRAW : item(winners, 0)
}

/** Plays with these dice until there is a result. */
export function playGo<K extends Kind>({ kind, rules, seats }: GoRules<K>, roll: () => number) {
  const rulebook: Rulebook<K> = RULEBOOKS[kind]
  const setup = { rules, seats }
  const inputs: Input[] = []
  for (let state = rulebook.start(setup); ;) {
    const value = resultAt(kind, setup, state)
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
export function replayGo<K extends Kind>(go: GoRules<K>, inputs: Input[]) {
  const replayed = replay<K>({ ...go, seats: range(go.seats).map(String), inputs })
  const value = resultAt(go.kind, replayed.setup, replayed.state)
  if (value === undefined) throw new RangeError('The go is not over')
  return { ...replayed, value }
}

/** Each seat's part in a go, throw by throw, for the screen to play back. */
export function shownGoes<K extends Kind>(go: GoRules<K>, side: number, inputs: Input[]): Go[] {
  const { rulebook, setup, steps, value } = replayGo(go, inputs)
  const events = steps.map((step) => rulebook.describe(setup, step))
  return range(go.seats).map((seat) => ({
    side: side + seat,
    value,
    beats: LAB_GAMES[go.kind].solo.beats(events.filter((event) => event.seat === seat)),
  }))
}

/** The chance of each result, from 0. */
export function exactShares<K extends Kind>(go: GoRules<K>): number[] {
  if (go.seats === 1) return Array.from(LAB_GAMES[go.kind].solo.exact(go.rules))
  return sharesInPairs(openingChances(go as Variant, go.seats))
}

/** Whether each result from 0 can happen at all. */
export const possibleUpTo = <K extends Kind>(go: GoRules<K>, most: number): boolean[] =>
  go.seats === 1
    ? LAB_GAMES[go.kind].solo.possibleUpTo(go.rules, most)
    : exactShares(go).map(() => true)
