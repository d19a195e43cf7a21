import type { Guess, Variant } from '@shared/games'
import { SEATS, type Input } from '@shared/model/game'
import { advance, IllegalInput, replay } from '../../../engine/replay'
import type { Game, Turn } from '../judge/game'

/** A game's dice and guesses up to a line, as far as the engine can play them. */
export function inputsOf(
  variant: Variant,
  { seats, turns }: Game<Turn & { guess?: Guess }>,
  upTo: number,
): Input[] {
  if (seats.length < SEATS.min || seats.length > SEATS.max) return []
  const inputs = turns.flatMap(({ rolls, guess }) =>
    rolls
      .filter(({ line }) => line.number <= upTo)
      .flatMap(({ faces }, nth): Input[] =>
        guess && nth === 1 ? [{ guess }, { faces }] : [{ faces }],
      ),
  )
  const replayed = replay({ ...variant, seats, inputs: [] })
  try {
    for (const input of inputs) advance(replayed, input)
  } catch (error) {
    if (!(error instanceof IllegalInput)) throw error
  }
  return inputs.slice(0, replayed.steps.length)
}
