import { randomUUID } from 'node:crypto'
import type { knockout } from '@shared/bridge/knockout'
import { variantOf } from '@shared/games'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Game } from '@shared/model/game'
import { FIRST_GROUP, inGroup, membersOf } from '@shared/model/group'
import type { Knockout, Pair } from '@shared/model/knockout'
import { currentIds } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import { findActivity, saveActivity } from '../../storage/activities'
import { saveGame } from '../../storage/games'
import { findPlayer } from '../../storage/roster'
import { mapInSlices } from '../../work'
import type { Context, Handlers } from '../context'
import { buildTables } from '../tables'
import { drawFor, isBetween, isClosed } from './bracket'
import {
  bracketIn,
  listKnockouts,
  readKnockout,
  saveDecisions,
  type Decision,
  type SavedKnockout,
} from './knockouts'

const stale = () => new Refusal('stale', phrase('knockout.stale'))

export function knockoutHandlers({ stores }: Context) {
  function find(knockoutId: string): SavedKnockout {
    const found = readKnockout(findActivity(stores.games, knockoutId))
    if (!found) throw new Refusal('not-found', phrase('knockout.gone'))
    return found
  }

  function shown(saved: SavedKnockout): Knockout {
    const { id, body } = saved
    const today = currentIds(stores.profiles.players)
    const entrants = body.entrants.map((id) => today.get(id) ?? id)
    return { id, ...variantOf(body), dice: body.dice, entrants, ...bracketIn(stores.games, saved) }
  }

  function matchIn({ rounds }: Knockout, between: Pair) {
    const match = rounds.flat().find(({ sides }) => isBetween(sides, between))
    if (!match?.order) throw stale()
    return { ...match, order: match.order }
  }

  function decide(saved: SavedKnockout, decisions: Decision[]): Knockout {
    stores.writeGames((db) => saveDecisions(db, saved, decisions))
    return shown(find(saved.id))
  }

  return {
    openKnockout({ groupId = FIRST_GROUP, knockoutId }) {
      const { readable, unreadableIds } = listKnockouts(stores.games, groupId)
      const saved = readable.find(({ id }) => id === knockoutId) ?? readable[0]
      return { knockout: saved ? shown(saved) : null, unreadableIds }
    },

    listKnockouts: ({ groupId }) =>
      mapInSlices(listKnockouts(stores.games, groupId).readable, (saved) => {
        const { id, kind, entrants, champion } = shown(saved)
        const championId = champion === null ? null : item(entrants, champion)
        return { id, kind, savedAt: saved.savedAt, entrants: entrants.length, championId }
      }),

    startKnockout({ groupId = FIRST_GROUP, entrants, ...game }) {
      const members = membersOf(stores.profiles.players, groupId)
      for (const id of entrants) findPlayer(members, id)

      const body = { ...game, ...drawFor(entrants), decisions: [] }
      const savedAt = new Date().toISOString()
      const saved: SavedKnockout = { id: randomUUID(), groupId, kind: 'knockout', savedAt, body }
      stores.writeGames((db) => saveActivity(db, { ...saved, body }))
      return shown(saved)
    },

    settleMatch({ knockoutId, winner, loser }) {
      const saved = find(knockoutId)
      const knockout = shown(saved)
      const match = matchIn(knockout, [winner, loser])
      if (match.winner === winner) return knockout
      if (isClosed(knockout, match)) throw new Refusal('illegal-move', phrase('knockout.closed'))
      return decide(saved, [...saved.body.decisions, { between: match.order, result: winner }])
    },

    async playMatch({ knockoutId, between }) {
      await buildTables(find(knockoutId).body, between.length)
      const saved = find(knockoutId)
      const knockout = shown(saved)
      const { winner, openGameId, order } = matchIn(knockout, between)
      if (winner !== null) throw stale()
      if (openGameId) return openGameId

      const seats = order.map((place) => item(knockout.entrants, place))
      const present = stores.profiles.players.filter(({ id }) => seats.includes(id))
      if (present.length < seats.length) throw new Refusal('not-found', phrase('knockout.walkover'))
      const id = randomUUID()
      const startedAt = new Date().toISOString()
      const { dice } = knockout
      const game: Game = { id, ...variantOf(knockout), dice, seats, startedAt, inputs: [] }
      stores.writeGames((db) => {
        saveGame(db, inGroup(game, saved.groupId))
        saveDecisions(db, saved, [...saved.body.decisions, { between: order, gameId: id }])
      })
      return id
    },

    undoDecision({ knockoutId, index }) {
      const saved = find(knockoutId)
      if (bracketIn(stores.games, saved).latest?.index !== index) throw stale()
      // Any that follow it count for nothing, and must not take its place.
      return decide(saved, saved.body.decisions.slice(0, index))
    },
  } satisfies Handlers<typeof knockout>
}
