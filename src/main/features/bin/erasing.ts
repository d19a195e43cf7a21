// Delete for good. The stores go last, so whatever is interrupted is still in the bin to erase again.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { phrase } from '@shared/messages/phrase'
import { idsOf, type BinItem } from '@shared/model/bin'
import { FIRST_GROUP, groupOf, membersOf, type Group } from '@shared/model/group'
import type { Player } from '@shared/model/player'
import { profilesIn } from '../../storage/backups/contents'
import { findBackups, type Backup } from '../../storage/backups/list'
import { withBackupDraft } from '../../storage/backups/making'
import { flushInBackground, rename } from '../../storage/disk'
import { damagedPath, storePath } from '../../storage/layout'
import { removeProfileDrafts, writeProfiles } from '../../storage/profiles'
import { ownersIn, type DeletedGroup, type FullRoster } from '../../storage/roster'
import type { Owners } from '../../storage/seating'
import { groupsOnlyInBin, listBin } from './listing'
import { isInBin, type BinContext } from './moving'
import { deletedWithGroup, findDeletedGroup, idsOfPlayer } from './roster'
import type { RowsToErase } from './scrubbing'

/** All that goes with the chosen items. */
interface Erasure {
  rows: RowsToErase
  /** The merged ids of each, too. */
  playerIds: Set<string>
  groups: DeletedGroup[]
  /** The players of those groups that were once the first. */
  firstGroupPlayerIds: Set<string>
  /** Everyone who is known today. */
  owners: Owners
}

async function erasureOf({ stores, runJob }: BinContext, chosen?: BinItem[]): Promise<Erasure> {
  const { profiles, gamesPath: path } = stores
  const groups = chosen
    ? idsOf(chosen, 'group').flatMap((id) => findDeletedGroup(profiles, id) ?? [])
    : profiles.bin.groups
  const groupIds = groups.map(({ group }) => group.id)
  const named = new Set(idsOf(chosen ?? [], 'player'))
  // Someone who was merged lives on in the other profile, and goes only with that.
  const players = profiles.bin.players.filter(
    ({ player, how }) =>
      how !== 'merged' && (!chosen || named.has(player.id) || groupIds.includes(groupOf(player))),
  )
  return {
    rows: {
      ...(await runJob('findRowsToErase', { path, chosen, groupIds })),
      groupIds: groupsOnlyInBin(stores).filter((id) => groupIds.includes(id)),
      movedGames: groups.flatMap(({ movedGames }) => movedGames),
    },
    playerIds: new Set(players.flatMap(({ player }) => idsOfPlayer(player))),
    groups,
    firstGroupPlayerIds: new Set(
      groups
        .flatMap(({ group, wasFirst }) => (wasFirst ? deletedWithGroup(profiles, group.id) : []))
        .map(({ id }) => id),
    ),
    owners: ownersIn(profiles),
  }
}

/** The roster that is left, and all that went. A backup may have earlier names, and other players. */
function eraseFrom<R extends FullRoster>(roster: R, erasure: Erasure, isBackup: boolean) {
  const { rows, playerIds, groups, firstGroupPlayerIds } = erasure
  // In a backup, a group that was the first still has that id, as every data folder's first does.
  const first = membersOf(roster.players, FIRST_GROUP)
  const firstName = roster.groups.find(({ id }) => id === FIRST_GROUP)?.name
  const isFirstErased =
    isBackup &&
    (first.length > 0
      ? first.some(({ id }) => firstGroupPlayerIds.has(id))
      : groups.some(({ group, wasFirst }) => wasFirst && group.name === firstName))
  const groupIds = isFirstErased ? [FIRST_GROUP, ...rows.groupIds] : rows.groupIds
  const isErased = (player: Player) =>
    playerIds.has(player.id) ||
    (groupIds.includes(groupOf(player)) && !erasure.owners.has(player.id))
  const isGroupErased = ({ id }: Group) =>
    groupIds.includes(id) || groups.some(({ group }) => group.id === id)

  const left = {
    ...roster,
    players: roster.players.filter((player) => !isErased(player)),
    groups: roster.groups.filter((group) => !isGroupErased(group)),
    bin: {
      players: roster.bin.players.filter(({ player }) => !isErased(player)),
      groups: roster.bin.groups.filter(({ group }) => !isGroupErased(group)),
    },
  }
  const gone = [
    ...[...roster.players, ...roster.bin.players.map(({ player }) => player)].filter(isErased),
    ...[...roster.groups, ...roster.bin.groups.map(({ group }) => group)].filter(isGroupErased),
  ]
  return { left, gone }
}

/** Gives all that it took out of the roster, and the files that it could not read. */
async function eraseFromBackup({ stores, runJob }: BinContext, backup: Backup, erasure: Erasure) {
  const { rows } = erasure
  const profiles = profilesIn(backup)
  const { left, gone = [] } = profiles ? eraseFrom(profiles, erasure, true) : {}
  const path = storePath(backup.path, 'games')
  const isWhole = await runJob('gamesAreWhole', { path })
  // The games have a copy of the roster, so they are rebuilt whenever that may have changed.
  if (isWhole && (!left || gone.length > 0 || (await runJob('holdsRows', { path, rows })))) {
    await withBackupDraft(stores.folder, async (folder) => {
      const draft = storePath(folder, 'games')
      await runJob('eraseRows', { from: path, draft, rows })
      await flushInBackground(draft)
      await rename(draft, path)
    })
  }
  removeProfileDrafts(backup.path)
  if (left && gone.length > 0) writeProfiles(backup.path, left)
  const unread = [...(isWhole ? [] : [path]), ...(left ? [] : [storePath(backup.path, 'profiles')])]
  return { gone, unread }
}

/** With no items, it empties the bin. */
export async function erase(context: BinContext, items?: BinItem[]): Promise<void> {
  const { stores, runJob } = context
  const chosen = items?.filter((item) => isInBin(stores, item))
  if ((chosen?.length ?? (await listBin(stores, 0)).count) === 0) return

  await context.replace(
    (cause) => phrase('bin.notErased', { cause }),
    async (paths) => {
      const { folder } = stores
      const erasure = await erasureOf(context, chosen)
      const { left, gone } = eraseFrom(stores.profiles, erasure, false)
      const unread = [damagedPath(folder), join(folder, 'logs')]
      for (const backup of findBackups(folder)) {
        const found = await eraseFromBackup(context, backup, erasure)
        gone.push(...found.gone)
        unread.push(...found.unread)
      }
      removeProfileDrafts(folder)
      await runJob('blankNames', { paths: unread.filter(existsSync), erased: gone })
      await runJob('eraseRows', { ...paths, rows: erasure.rows })

      // Erasing a merge only ends the offer to undo it.
      const mergesEnded = idsOf(chosen ?? [], 'player')
      const players = chosen
        ? left.bin.players.filter(({ player }) => !mergesEnded.includes(player.id))
        : []
      return { ...left, groups: stores.profiles.groups, bin: { ...left.bin, players } }
    },
  )
}
