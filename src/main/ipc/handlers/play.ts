import { randomInt, randomUUID } from 'node:crypto'
import type { Prompt } from '@shared/frames'
import { MAX_INPUTS, type DiceSource, type Game, type Input, type Move } from '@shared/game'
import { range, rotate } from '@shared/lists'
import { Refusal } from '@shared/result'
import { advance, frameAt, framesOf, promptOf } from '../../engine/fold'
import { saveGame } from '../../storage/games'
import type { Context, Handlers } from '../context'
import { findPlayer } from './players'

const illegal = (message: string) => new Refusal('illegal-move', message)

function inputFor(move: Move, dice: DiceSource, prompt: Prompt | null): Input {
  if (move.type === 'guess') return { guess: move.guess }
  if (move.type === 'enter') {
    if (dice === 'app') throw illegal("This game uses the app's dice, so faces cannot be entered.")
    return { faces: move.faces }
  }
  if (dice === 'real') throw illegal('This game uses real dice. Enter the faces you threw.')
  return { faces: range(prompt?.type === 'throw' ? prompt.dice : 0).map(() => randomInt(1, 7)) }
}

export function playHandlers({ library }: Context) {
  const save = (game: Game) => library.writeGames((db) => saveGame(db, game))

  /** The game, if the caller has seen exactly its inputs so far. */
  function gameAt(gameId: string, at: number) {
    const saved = library.game(gameId)
    if (at === saved.game.inputs.length) return saved
    throw new Refusal('stale', 'The game has moved on since then, so nothing was played.')
  }

  return {
    startGame({ randomStarter, ...request }) {
      for (const id of request.seats) findPlayer(library, id)
      const seats = rotate(request.seats, randomStarter ? randomInt(request.seats.length) : 0)
      const startedAt = new Date().toISOString()
      const game = { id: randomUUID(), ...request, seats, startedAt, inputs: [] }
      const frames = framesOf(game)
      save(game)
      return { game, frames }
    },

    openGame({ gameId }) {
      const { game } = library.game(gameId)
      return { game, frames: framesOf(game) }
    },

    play({ gameId, at, move }) {
      const { game, replayed } = gameAt(gameId, at)
      if (at >= MAX_INPUTS) throw new Refusal('too-large', 'A game can have at most 10,000 throws.')
      const input = inputFor(move, game.dice, promptOf(replayed))
      advance(replayed, input)
      const frame = frameAt(replayed, at + 1)
      save({ ...game, inputs: [...game.inputs, input] })
      return frame
    },

    undo({ gameId, at }) {
      const { game, replayed } = gameAt(gameId, at)
      if (game.dice === 'app') throw illegal("The app's own dice can never be undone.")
      if (at === 0) throw illegal('There is nothing to undo.')
      const frame = frameAt(replayed, at - 1)
      save({ ...game, inputs: game.inputs.slice(0, -1) })
      return frame
    },
  } satisfies Partial<Handlers>
}
