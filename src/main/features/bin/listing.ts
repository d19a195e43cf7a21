import type { BinListing } from '@shared/model/bin'
import { groupOf } from '@shared/model/group'
import * as is from '@shared/model/schemas'
import { activityRows, readActivity, type ActivityRow } from '../../storage/activities'
import type { DeletedRow } from '../../storage/deleted'
import { everyProfile, groupsInUse, ownersIn } from '../../storage/roster'
import { listingOf, readRow } from '../../storage/rows'
import { seatedToday } from '../../storage/seating'
import type { Stores } from '../../storage/stores'
import { mapInSlices } from '../../work'
import { deletedWithGroup } from './roster'
import { DELETED_ALONE } from './rows'

/** What was deleted from one of these before the group itself is listed again once that is back. */
export function groupsOnlyInBin({ games, profiles }: Stores): string[] {
  const inUse = new Set(groupsInUse(games, profiles).map(({ id }) => id))
  return profiles.bin.groups.flatMap(({ group }) => (inUse.has(group.id) ? [] : group.id))
}

const dateOf = ({ deleted_at }: Pick<ActivityRow, 'deleted_at'>) =>
  new Date(deleted_at ?? 0).toISOString()

function activityListing(row: ActivityRow): BinListing['activities'][number] {
  const activity = readActivity(row)
  const game = is.kind.safeParse(activity?.body.kind).data
  const about = activity && game ? { game, savedAt: activity.savedAt } : null
  return { id: row.id, groupId: row.group_id, kind: row.kind, deletedAt: dateOf(row), about }
}

export async function listBin(stores: Stores, mostGames: number): Promise<BinListing> {
  const { games: db, profiles } = stores
  const hidden = groupsOnlyInBin(stores)
  const owners = ownersIn(profiles)
  const names = new Map(everyProfile(profiles).map(({ id, name }) => [id, name]))
  const countIn = (table: string, groupId: string) =>
    db.number(`SELECT count(*) FROM ${table} WHERE with_group = 1 AND group_id = ?`, groupId)

  const groups = profiles.bin.groups.toReversed().map(({ group, deletedAt }) => ({
    group,
    deletedAt,
    players: deletedWithGroup(profiles, group.id).length,
    games: countIn('deleted', group.id),
    activities: countIn('activities', group.id),
  }))
  const players = profiles.bin.players
    .filter(({ player, how }) => how !== 'withGroup' && !hidden.includes(groupOf(player)))
    .map(({ player, how, deletedAt }) => {
      const mergedInto = how === 'merged' ? names.get(owners.get(player.id) ?? '') : undefined
      return { player, deletedAt, mergedInto: mergedInto ?? null }
    })
    .reverse()
  const activities = activityRows(db, DELETED_ALONE, JSON.stringify(hidden))
  const alone = `FROM deleted WHERE ${DELETED_ALONE}`
  const gameCount = db.number(`SELECT count(*) ${alone}`, JSON.stringify(hidden))
  const games = db.all<DeletedRow>(
    `SELECT * ${alone} ORDER BY place DESC LIMIT ?`,
    ...[JSON.stringify(hidden), mostGames],
  )

  return {
    count: groups.length + players.length + activities.length + gameCount,
    groups,
    players,
    activities: await mapInSlices(activities, activityListing),
    games: await mapInSlices(games, (row) => {
      const read = readRow(row)
      const game = 'game' in read ? seatedToday(listingOf(read), owners) : null
      return { id: row.id, groupId: row.group_id, deletedAt: dateOf(row), game }
    }),
  }
}
