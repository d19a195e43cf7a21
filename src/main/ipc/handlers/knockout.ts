import { randomInt, randomUUID } from 'node:crypto'
import type { Game } from '@shared/game'
import { variantOf } from '@shared/games'
import { FIRST_GROUP, inGroup, membersOf } from '@shared/group'
import type { Knockout, Pair } from '@shared/knockout'
import { item, range } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { currentIds } from '@shared/player'
import { Refusal } from '@shared/result'
import { isBetween, matchCount } from '../../engine/bracket'
import { mapInSlices } from '../../pacer'
import { findActivity, saveActivity } from '../../storage/activities'
import { saveGame } from '../../storage/games'
import { bracketIn, listKnockouts, readKnockout, saveDecisions } from '../../storage/knockouts'
import type { Decision, SavedKnockout } from '../../storage/knockouts'
import { findPlayer } from '../../storage/roster'
import type { Context, Handlers } from '../context'
import { needTables } from '../tables'

const stale = () => new Refusal('stale', phrase('knockout.stale'))

function outOfTheHat(ids: string[]): string[] {
  const hat = [...ids]
  return ids.flatMap(() => hat.splice(randomInt(hat.length), 1))
}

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

      const tosses = range(matchCount(entrants.length)).map(() => randomInt(2) === 0)
      const body = { ...game, entrants: outOfTheHat(entrants), tosses, decisions: [] }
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
      if (match.isClosed) throw new Refusal('illegal-move', phrase('knockout.closed'))
      return decide(saved, [...saved.body.decisions, { between: match.order, result: winner }])
    },

    playMatch({ knockoutId, between }) {
      const saved = find(knockoutId)
      const knockout = shown(saved)
      const { winner, openGameId, order } = matchIn(knockout, between)
      if (winner !== null) throw stale()
      if (openGameId) return openGameId

      const seats = order.map((place) => item(knockout.entrants, place))
      const present = stores.profiles.players.filter(({ id }) => seats.includes(id))
      if (present.length < seats.length) throw new Refusal('not-found', phrase('knockout.walkover'))
      needTables(knockout, seats.length)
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
  } satisfies Partial<Handlers>
}
