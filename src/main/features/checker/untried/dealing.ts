import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { GAMES, type Kind, type Variant } from '@shared/games'
import { item, range } from '@shared/lists'
import { FACES, type Input } from '@shared/model/game'
import { advance, promptOf, replay } from '../../../engine/replay'
import type { Replay } from '../../../engine/rulebook'

/**
 * Deals faces from packs that hold each twice. Such dice never trip the test of fairness, even
 * when several forced games are pasted together.
 */
function dealer(seed: number): () => number {
  const generator = xoroshiro128plus(seed)
  // Nearby seeds start with nearly the same state.
  generator.jump()
  const pack: number[] = []
  return () => {
    if (pack.length === 0) pack.push(...FACES, ...FACES)
    return item(pack.splice(uniformInt(generator, 0, pack.length - 1), 1), 0)
  }
}

/**
 * A whole game. Every call is the same, so that it is easy to type. In a level game everyone
 * copies the first player's turn.
 */
export function dealGame<K extends Kind>(
  variant: Variant<K>,
  { seats, seed, isLevel }: { seats: number; seed: number; isLevel: boolean },
): Replay<K> {
  const game = replay<K>({ ...variant, seats: range(seats).map(String), inputs: [] })
  const deal = dealer(seed)
  const toCopy: Input[] = []
  for (let prompt = promptOf(game); prompt; prompt = promptOf(game)) {
    const input =
      isLevel && prompt.seat > 0
        ? item(toCopy.splice(0, 1), 0)
        : prompt.type === 'guess'
          ? { guess: item(GAMES[variant.kind].guesses, 0) }
          : { faces: range(prompt.dice).map(deal) }
    if (isLevel && prompt.seat < seats - 1) toCopy.push(input)
    advance(game, input)
  }
  return game
}
