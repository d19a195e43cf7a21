import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { CLASSIC, GAMES } from '@shared/games'
import { range } from '@shared/lists'
import { advance, promptOf, replay } from '../engine/replay'

/** A whole game played with seeded dice. */
export function randomGame(seed, { kind = 'mud', ...fields } = {}) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const game = {
    id: `game-${seed}`,
    kind,
    rules: CLASSIC[kind],
    dice: 'app',
    seats: ['a', 'b'],
    startedAt: new Date(Date.UTC(2026, 0, 1) + (seed % 1e6) * 60_000).toISOString(),
    inputs: [],
    ...fields,
  }
  const { guesses } = GAMES[kind]
  const replayed = replay(game)
  for (let prompt; (prompt = promptOf(replayed));) {
    const input =
      prompt.type === 'guess'
        ? { guess: guesses.at(-1 - uniformInt(generator, 0, guesses.length - 1)) }
        : { faces: range(prompt.dice).map(() => uniformInt(generator, 1, 6)) }
    advance(replayed, input)
    game.inputs.push(input)
  }
  return game
}
