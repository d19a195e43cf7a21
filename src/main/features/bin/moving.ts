// Moving things into the bin and out again. What grows with the history is a replacement.
import { randomUUID } from 'node:crypto'
import type { Kind } from '@shared/games'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { idsOf, type BinItem } from '@shared/model/bin'
import { FIRST_GROUP, groupOf } from '@shared/model/group'
import type { Player } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import { findActivityRow } from '../../storage/activities'
import type { Database } from '../../storage/database'
import { binGame, findDeleted } from '../../storage/deleted'
import { findRow } from '../../storage/games'
import { findGroup, findPlayer, groupsInUse, ownersIn, type FullRoster } from '../../storage/roster'
import { gameIn, readRow } from '../../storage/rows'
import { seatedToday } from '../../storage/seating'
import type { Stores } from '../../storage/stores'
import type { Context } from '../context'
import { keepResult } from '../knockout/knockouts'
import type { BIN_JOBS } from './jobs'
import * as roster from './roster'
import { binActivity, bringBackActivity, bringBackGame } from './rows'

export type BinContext = Context<typeof BIN_JOBS>

const notDeleted = (cause: Phrase) => phrase('bin.notDeleted', { cause })
const notBroughtBack = (cause: Phrase) => phrase('bin.notBroughtBack', { cause })

export function isInBin({ games, profiles }: Stores, { type, id }: BinItem): boolean {
  if (type === 'game') return findDeleted(games, id) !== undefined
  if (type === 'activity') return typeof findActivityRow(games, id)?.deleted_at === 'number'
  const find = type === 'player' ? roster.findDeletedPlayer : roster.findDeletedGroup
  return find(profiles, id) !== undefined
}

function isOutsideBin({ games, profiles }: Stores, { type, id }: BinItem): boolean {
  if (type === 'game') return findRow(games, id) !== undefined
  if (type === 'activity') return findActivityRow(games, id)?.deleted_at === null
  const all = type === 'player' ? profiles.players : groupsInUse(games, profiles)
  return all.some((one) => one.id === id)
}

/** Those that have yet to be moved. One that is nowhere refuses them all. */
function toMove(stores: Stores, items: BinItem[], isDue: typeof isInBin): BinItem[] {
  const distinct = new Map(items.map((item) => [`${item.type} ${item.id}`, item]))
  return [...distinct.values()].filter((item) => {
    if (isInBin(stores, item) || isOutsideBin(stores, item)) return isDue(stores, item)
    throw new Refusal('not-found', phrase('bin.gone'))
  })
}

export async function moveToBin({ stores, replace, runJob }: BinContext, items: BinItem[]) {
  const due = toMove(stores, items, isOutsideBin)
  // Only a game that can be read could be shown in the bin.
  const games = idsOf(due, 'game').flatMap((id) => {
    const row = findRow(stores.games, id)
    return row ? { row, saved: gameIn(row) } : []
  })
  const [activities, players] = [idsOf(due, 'activity'), idsOf(due, 'player')]
  if (games.length + activities.length > 0) {
    stores.writeGames(
      (db) => {
        for (const { row, saved } of games) {
          keepResult(db, saved)
          binGame(db, row)
        }
        for (const id of activities) binActivity(db, id)
      },
      games.flatMap(({ saved }) => saved.game.seats),
    )
  }
  if (players.length > 0) stores.writeRoster(roster.binPlayers(stores.profiles, players, 'deleted'))

  for (const groupId of idsOf(due, 'group')) {
    await replace(notDeleted, async (paths) => {
      const group = findGroup(stores.games, stores.profiles, groupId)
      const staying = stores.profiles.players.filter((player) => groupOf(player) !== groupId)
      const idInBin = groupId === FIRST_GROUP ? randomUUID() : groupId
      const moved = await runJob('binGroup', { ...paths, groupId, idInBin, staying })
      return roster.binGroup(stores.profiles, group, idInBin, moved)
    })
  }
}

export async function bringBack(context: BinContext, items: BinItem[]) {
  const { stores, replace, runJob } = context
  const due = toMove(stores, items, isInBin)
  for (const entry of idsOf(due, 'group').flatMap(
    (id) => roster.findDeletedGroup(stores.profiles, id) ?? [],
  )) {
    await replace(notBroughtBack, async (paths) => {
      const groupId = roster.idOnReturn(entry, groupsInUse(stores.games, stores.profiles))
      const { group, movedGames } = entry
      const owners = ownersIn(stores.profiles)
      await runJob('bringBackGroup', { ...paths, groupId, idInBin: group.id, movedGames, owners })
      return roster.bringBackGroup(stores.profiles, entry, groupId)
    })
  }

  const players = idsOf(due, 'player')
  const withPlayers = () => roster.bringBackPlayers(stores.profiles, players)
  if (players.some((id) => roster.findDeletedPlayer(stores.profiles, id)?.how === 'merged'))
    await reseat(context, withPlayers(), notBroughtBack)
  else if (players.length > 0) stores.writeRoster(withPlayers())

  const games = idsOf(due, 'game').flatMap((id) => findDeleted(stores.games, id) ?? [])
  const activities = idsOf(due, 'activity')
  if (games.length + activities.length === 0) return
  const owners = ownersIn(stores.profiles)
  const seated = games
    .map(readRow)
    .flatMap((read) => ('game' in read ? seatedToday(read.game, owners).seats : []))
  stores.writeGames((db) => {
    for (const row of games) bringBackGame(db, row, owners)
    for (const id of activities) bringBackActivity(db, id)
  }, seated)
}

function reseat(context: BinContext, next: FullRoster, failure: (cause: Phrase) => Phrase) {
  return context.replace(failure, async (paths) => {
    await context.runJob('reseat', { ...paths, owners: ownersIn(next) })
    return next
  })
}

function refuseIfShared({ games }: Stores, from: Player, into: Player): void {
  const shared = sharedGames(games, from.id, into.id)
  if (!shared) return
  throw new Refusal(
    'shared-game',
    phrase('refusal.sharedGame', {
      from: from.name,
      into: into.name,
      count: shared.count,
      game: phrase(`${shared.kind}.title`),
      when: new Date(shared.started),
    }),
  )
}

/** Gives one profile's games to another, and moves it to the bin. */
export async function mergePlayers(context: BinContext, playerId: string, intoId: string) {
  const { stores } = context
  const from = findPlayer(stores.profiles.players, playerId)
  const into = findPlayer(stores.profiles.players, intoId)
  if (from === into) throw new Refusal('bad-request', phrase('refusal.samePlayer'))
  refuseIfShared(stores, from, into)
  const merged = roster.mergeInto(stores.profiles, from, intoId)
  await reseat(context, merged, (cause) => phrase('refusal.notMerged', { cause }))
  return findPlayer(merged.players, intoId)
}

/** How many games two players were both in, and the latest of them. */
const sharedGames = (db: Database, playerId: string, otherId: string) =>
  db.all<{ count: number; kind: Kind; started: number }>(
    `SELECT count(*) AS count, one.kind, max(one.started) AS started
     FROM seats AS one CROSS JOIN seats AS other INDEXED BY seats_by_game
     WHERE one.player = ? AND other.game = one.game AND other.player = ? HAVING count > 0`,
    playerId,
    otherId,
  )[0]
