// Moving things into the bin and out again. What grows with the history is a replacement.
import { randomUUID } from 'node:crypto'
import { idsOf, type BinItem } from '@shared/bin'
import { FIRST_GROUP, groupOf } from '@shared/group'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Player } from '@shared/player'
import { Refusal } from '@shared/result'
import { findActivityRow } from '../activities'
import type { DataFolder } from '../dataFolder'
import { findRow, sharedGames } from '../games'
import { findGroup, groupsInUse } from '../groups'
import type { RunStorageJob } from '../jobs'
import { keepResult } from '../knockouts'
import { findPlayer } from '../roster'
import { gameIn, readRow } from '../rows'
import { seatedToday } from '../seating'
import type { Stores } from '../stores'
import * as roster from './roster'
import { binActivity, binGame, bringBackActivity, bringBackGame, findDeleted } from './rows'

export type BinContext = Pick<DataFolder, 'stores' | 'replace'> & { runJob: RunStorageJob }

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

export async function bringBack({ stores, replace, runJob }: BinContext, items: BinItem[]) {
  const due = toMove(stores, items, isInBin)
  for (const entry of idsOf(due, 'group').flatMap(
    (id) => roster.findDeletedGroup(stores.profiles, id) ?? [],
  )) {
    await replace(notBroughtBack, async (paths) => {
      const groupId = roster.idOnReturn(entry, groupsInUse(stores.games, stores.profiles))
      const { group, movedGames } = entry
      const owners = roster.ownersIn(stores.profiles)
      await runJob('bringBackGroup', { ...paths, groupId, idInBin: group.id, movedGames, owners })
      return roster.bringBackGroup(stores.profiles, entry, groupId)
    })
  }

  const players = idsOf(due, 'player')
  const withPlayers = () => roster.bringBackPlayers(stores.profiles, players)
  if (players.some((id) => roster.findDeletedPlayer(stores.profiles, id)?.how === 'merged'))
    await reseat({ stores, replace, runJob }, withPlayers(), notBroughtBack)
  else if (players.length > 0) stores.writeRoster(withPlayers())

  const games = idsOf(due, 'game').flatMap((id) => findDeleted(stores.games, id) ?? [])
  const activities = idsOf(due, 'activity')
  if (games.length + activities.length === 0) return
  const owners = roster.ownersIn(stores.profiles)
  const seated = games
    .map(readRow)
    .flatMap((read) => ('game' in read ? seatedToday(read.game, owners).seats : []))
  stores.writeGames((db) => {
    for (const row of games) bringBackGame(db, row, owners)
    for (const id of activities) bringBackActivity(db, id)
  }, seated)
}

function reseat(context: BinContext, next: roster.FullRoster, failure: (cause: Phrase) => Phrase) {
  return context.replace(failure, async (paths) => {
    await context.runJob('reseat', { ...paths, owners: roster.ownersIn(next) })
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
