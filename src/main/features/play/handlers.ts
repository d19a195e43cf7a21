import { randomInt, randomUUID } from 'node:crypto'
import type { play } from '@shared/bridge/play'
import { item, range, rotate } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Prompt } from '@shared/model/frames'
import {
  MAX_INPUTS,
  SEATS,
  type DiceSource,
  type Game,
  type Input,
  type Move,
} from '@shared/model/game'
import { groupOf, inGroup } from '@shared/model/group'
import type { Newcomer, Player } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import * as is from '@shared/model/schemas'
import { explain, parse } from '@shared/model/validation'
import { frameAt, framesOf } from '../../engine/frames'
import { advance, promptOf } from '../../engine/replay'
import type { Replay } from '../../engine/rulebook'
import { loadGame, saveGame } from '../../storage/games'
import { findGroup, findPlayer } from '../../storage/roster'
import type { Context, Handlers } from '../context'
import { knockoutWith } from '../knockout/knockouts'
import { newPlayer, withPlayer } from '../players/players'
import { buildTables } from '../tables'
import { demonstrationOf } from './demonstrations'
import { endingOf } from './ending'
import { lastPlayed, notePlayed } from './lastPlayed'
import { gamesFinished } from './meadow'
import type { PLAY_JOBS } from './opening'
import { allFrames } from './opening'
import { closeSum, hasOpenSum, openSum } from './sums'

const illegal = (reason: Phrase) => new Refusal('illegal-move', reason)

function inputFor(move: Move, dice: DiceSource, prompt: Prompt | null): Input {
  if (move.type === 'guess') return { guess: move.guess }
  if (move.type === 'enter') {
    if (dice === 'app') throw illegal(phrase('refusal.appDice'))
    return { faces: move.faces }
  }
  if (dice === 'real') throw illegal(phrase('refusal.realDice'))
  return { faces: range(prompt?.type === 'throw' ? prompt.dice : 0).map(() => randomInt(1, 7)) }
}

/** The ids of a line-up, and everyone there will be once its newcomers have profiles. */
function enrol(players: Player[], lineUp: (string | Newcomer)[]) {
  const ids = lineUp.map((seat, index) => {
    if (typeof seat === 'string') return findPlayer(players, seat).id
    try {
      const newcomer = parse(
        is.newcomer,
        seat,
        (problem) => new Refusal('bad-request', explain(problem, 'it')),
      )
      const player = newPlayer(players, newcomer)
      players = withPlayer(players, player)
      return player.id
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      throw new Refusal(
        error.code,
        phrase('refusal.inSeat', { seat: index + 1, problem: error.reason }),
      )
    }
  })
  return { ids, players }
}

export function playHandlers({ stores, runJob }: Context<typeof PLAY_JOBS>) {
  const save = (game: Game, replayed?: Replay, opensSum = false) =>
    stores.writeGames((db) => {
      saveGame(db, game, replayed)
      notePlayed(db, game.id, replayed !== undefined && !promptOf(replayed))
      if (opensSum) openSum(db, game)
      else closeSum(db, game.id)
    }, game.seats)

  function tablesFor(gameId: string) {
    const { game, replayed } = loadGame(stores.games, gameId)
    return buildTables(game, game.seats.length, replayed.state)
  }

  /** The game, if the caller has seen exactly its inputs so far. Save it before the next `await`. */
  function gameAt(gameId: string, at: number) {
    const saved = loadGame(stores.games, gameId)
    if (at !== saved.game.inputs.length) throw new Refusal('stale', phrase('refusal.stale'))
    return saved
  }

  return {
    async startGame({ starter = 0, randomStarter, ...request }) {
      if (starter >= request.seats.length)
        throw new Refusal('bad-request', phrase('refusal.starterHasNoSeat'))
      await buildTables(request, request.seats.length)
      const before = stores.profiles.players
      const { ids, players } = enrol(before, request.seats)
      const seats = rotate(ids, randomStarter ? randomInt(ids.length) : starter)
      const startedAt = new Date().toISOString()
      const groupIds = ids.map((id) => groupOf(findPlayer(players, id)))
      for (const groupId of new Set(groupIds)) findGroup(stores.games, stores.profiles, groupId)
      const fresh: Game = { id: randomUUID(), ...request, seats, startedAt, inputs: [] }
      const game = inGroup(fresh, item(groupIds, 0))
      const frames = framesOf(game)
      // Profiles go first, so that no saved game is ever without its players.
      if (players !== before) stores.writeRoster({ players })
      try {
        stores.writeGames((db) => {
          saveGame(db, game)
          notePlayed(db, game.id, false)
        })
      } catch (error) {
        if (players !== before) stores.writeRoster({ players: before })
        throw error
      }
      return { game, frames }
    },

    async demonstration(variant) {
      await buildTables(variant, SEATS.min)
      return demonstrationOf(variant)
    },

    framesFor: (game, work) => allFrames(game, runJob, work),

    async openGame({ gameId }, work) {
      const { game } = loadGame(stores.games, gameId)
      const sum = hasOpenSum(stores.games, game) && { hasOpenSum: true }
      const { row } = knockoutWith(stores.games, gameId) ?? {}
      const match = row?.deleted_at === null && { knockoutId: row.id }
      return { game, frames: await allFrames(game, runJob, work), ...sum, ...match }
    },

    async play({ gameId, at, move, opensSum }) {
      await tablesFor(gameId)
      const { game, replayed } = gameAt(gameId, at)
      if (at >= MAX_INPUTS)
        throw new Refusal('too-large', phrase('refusal.tooManyThrows', { limit: MAX_INPUTS }))
      const input = inputFor(move, game.dice, promptOf(replayed))
      advance(replayed, input)
      const frame = frameAt(replayed, at + 1)
      save({ ...game, inputs: [...game.inputs, input] }, replayed, opensSum)
      return frame
    },

    closeSum: ({ gameId }) => stores.writeGames((db) => closeSum(db, gameId)),

    async undo({ gameId, at }) {
      await tablesFor(gameId)
      const { game, replayed } = gameAt(gameId, at)
      if (game.dice === 'app') throw illegal(phrase('refusal.appDiceUndone'))
      if (at === 0) throw illegal(phrase('refusal.nothingToUndo'))
      const frame = frameAt(replayed, at - 1)
      save({ ...game, inputs: game.inputs.slice(0, -1) })
      return frame
    },

    lastPlayed: ({ groupId }) => lastPlayed(stores.games, groupId),
    gamesFinished: ({ groupId }) => gamesFinished(stores.games, groupId),

    ending: ({ gameId }) => endingOf(stores.games, loadGame(stores.games, gameId)),
  } satisfies Handlers<typeof play>
}
