// Delete for good. The stores go last, so whatever is interrupted is still in the bin to erase again.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { idsOf, type BinItem } from '@shared/bin'
import { FIRST_GROUP, groupOf, type Group } from '@shared/group'
import { phrase } from '@shared/messages/phrase'
import type { Player } from '@shared/player'
import { profilesIn } from '../backups/contents'
import { findBackups, type Backup } from '../backups/list'
import { withBackupDraft } from '../backups/making'
import { flushInBackground, rename } from '../disk'
import { damagedPath, storePath } from '../layout'
import { writeProfiles } from '../profiles'
import type { Stores } from '../stores'
import { groupsOnlyInBin } from './listing'
import { isInBin, type BinContext } from './moving'
import { findDeletedGroup, idsOfPlayer, type FullRoster } from './roster'
import type { RowsToErase } from './scrubbing'

interface Erasure extends RowsToErase {
  playerIds: Set<string>
  groups: Group[]
}

function everythingIn({ games, profiles: { bin } }: Stores): BinItem[] {
  return [
    ...games.all<BinItem>(`SELECT 'game' AS type, id FROM deleted
      UNION ALL SELECT 'activity', id FROM activities WHERE deleted_at IS NOT NULL`),
    ...bin.players.map(({ player }) => ({ type: 'player' as const, id: player.id })),
    ...bin.groups.map(({ group }) => ({ type: 'group' as const, id: group.id })),
  ]
}

/** All that goes with these items. */
function erasureOf(stores: Stores, items: BinItem[]): Erasure {
  const { games, profiles } = stores
  const entries = idsOf(items, 'group').flatMap((id) => findDeletedGroup(profiles, id) ?? [])
  const groupIds = entries.map(({ group }) => group.id)
  const whole = groupsOnlyInBin(stores).filter((id) => groupIds.includes(id))
  const goesWithGroup = (groupId: string, wasDeletedWith: boolean) =>
    (wasDeletedWith ? groupIds : whole).includes(groupId)
  const rowsWithGroup = (table: string) =>
    games
      .all<{ id: string; group_id: string; with_group: number }>(
        `SELECT id, group_id, with_group FROM ${table} WHERE deleted_at IS NOT NULL`,
      )
      .flatMap((row) => (goesWithGroup(row.group_id, row.with_group === 1) ? row.id : []))

  // Someone who was merged lives on in the other profile, and goes only with that.
  const named = new Set(idsOf(items, 'player'))
  const players = profiles.bin.players.filter(
    ({ player, how }) =>
      how !== 'merged' &&
      (named.has(player.id) || goesWithGroup(groupOf(player), how === 'withGroup')),
  )
  return {
    gameIds: [...idsOf(items, 'game'), ...rowsWithGroup('deleted')],
    activityIds: [...idsOf(items, 'activity'), ...rowsWithGroup('activities')],
    playerIds: new Set(players.flatMap(({ player }) => idsOfPlayer(player))),
    groups: entries
      .map(({ group }) => group)
      .filter((group) => !profiles.groups.some((inUse) => isDeepStrictEqual(inUse, group))),
    // Every data folder has a first group, so in a backup that id proves nothing.
    wholeGroupIds: whole.filter((id) => id !== FIRST_GROUP),
    movedGames: entries.flatMap(({ movedGames }) => movedGames),
  }
}

/** The roster that is left, and the names that went. A backup may have earlier names, and players. */
function eraseFrom<R extends FullRoster>(roster: R, erasure: Erasure): [R, (Player | Group)[]] {
  const gone: (Player | Group)[] = []
  const isKept = (one: Player | Group, isErased: boolean) => !(isErased && gone.push(one))
  const keepsPlayer = (player: Player) =>
    isKept(
      player,
      erasure.playerIds.has(player.id) || erasure.wholeGroupIds.includes(groupOf(player)),
    )
  const keepsGroup = (group: Group) =>
    isKept(
      group,
      erasure.wholeGroupIds.includes(group.id) ||
        erasure.groups.some((erased) => isDeepStrictEqual(erased, group)),
    )
  const bin = {
    players: roster.bin.players.filter(({ player }) => keepsPlayer(player)),
    groups: roster.bin.groups.filter(({ group }) => keepsGroup(group)),
  }
  const [players, groups] = [roster.players.filter(keepsPlayer), roster.groups.filter(keepsGroup)]
  return [{ ...roster, players, groups, bin }, gone]
}

/** Gives the names that it took out, and the files that it could not read to do so. */
async function eraseFromBackup({ stores, runJob }: BinContext, backup: Backup, erasure: Erasure) {
  const profiles = profilesIn(backup)
  const [left, gone = []] = profiles ? eraseFrom(profiles, erasure) : []
  const [from, profilesPath] = [storePath(backup.path, 'games'), storePath(backup.path, 'profiles')]
  const isWhole = await runJob('gamesAreWhole', { path: from })
  await withBackupDraft(stores.folder, async (folder) => {
    const draft = storePath(folder, 'games')
    // The games have a copy of the roster, so they are rebuilt whenever that may have changed.
    const hadRows = isWhole && (await runJob('eraseRows', { from, draft, rows: erasure }))
    if (hadRows || (isWhole && (!left || gone.length > 0))) {
      await flushInBackground(draft)
      await rename(draft, from)
    }
    if (left && gone.length > 0) writeProfiles(backup.path, left)
  })
  return { gone, unread: [...(isWhole ? [] : [from]), ...(left ? [] : [profilesPath])] }
}

export async function erase(context: BinContext, chosen?: BinItem[]): Promise<void> {
  const { stores, runJob } = context
  const items = chosen?.filter((item) => isInBin(stores, item)) ?? everythingIn(stores)
  if (items.length === 0) return
  await context.replace(
    (cause) => phrase('bin.notErased', { cause }),
    async (paths) => {
      const { folder } = stores
      const erasure = erasureOf(stores, items)
      const [left, gone] = eraseFrom(stores.profiles, erasure)
      const unread = [
        damagedPath(folder),
        join(folder, 'logs'),
        join(folder, 'profiles.draft.json'),
      ]
      for (const backup of findBackups(folder)) {
        const found = await eraseFromBackup(context, backup, erasure)
        gone.push(...found.gone)
        unread.push(...found.unread)
      }
      await runJob('blankNames', { paths: unread.filter(existsSync), erased: gone })
      await runJob('eraseRows', { ...paths, rows: erasure })

      const [playerIds, groupIds] = [new Set(idsOf(items, 'player')), idsOf(items, 'group')]
      const players = left.bin.players.filter(({ player }) => !playerIds.has(player.id))
      const groups = left.bin.groups.filter(({ group }) => !groupIds.includes(group.id))
      return { ...left, bin: { players, groups } }
    },
  )
}
