import type { BinItem } from '@shared/model/bin'
import { FIRST_GROUP, groupOf } from '@shared/model/group'
import { ownersIn, type FullRoster } from '../../storage/roster'
import {
  bringBackGroup,
  bringBackPlayers,
  findDeletedGroup,
  findDeletedPlayer,
  idOnReturn,
} from '../bin/roster'
import type { CheckedFile } from './format'
import { idsInFile } from './matchPlayers'

/** Brings back the deleted players and groups that a file has, so that it makes no second of any. */
export function bringBackListed(file: CheckedFile, before: FullRoster) {
  const owners = ownersIn(before)
  const present = new Set(before.players.map(({ id }) => id))
  const players = idsInFile(file.players).flatMap(([{ id }, aliases]) => {
    const known = aliases.flatMap((alias) => owners.get(alias) ?? [])
    const owner = owners.get(id) ?? known.find((one) => present.has(one)) ?? known[0]
    return (owner && findDeletedPlayer(before, owner)) || []
  })

  const mentioned = new Set([
    ...file.groups.map(({ id }) => id),
    ...players.map(({ player }) => groupOf(player)),
  ])
  // Every machine has a first group, so that id proves nothing.
  mentioned.delete(FIRST_GROUP)
  let roster = before
  const inUse = [...before.groups]
  const groups = [...mentioned]
    .flatMap((id) => findDeletedGroup(before, id) ?? [])
    .map((entry) => {
      const groupId = idOnReturn(entry, inUse)
      roster = bringBackGroup(roster, entry, groupId)
      inUse.push({ ...entry.group, id: groupId })
      return { groupId, idInBin: entry.group.id, movedGames: entry.movedGames }
    })
  const playerIds = [...new Set(players)].flatMap(({ player, how }) =>
    how === 'withGroup' ? [] : player.id,
  )

  return {
    roster: bringBackPlayers(roster, playerIds),
    groups,
    items: [
      ...groups.map(({ groupId: id }): BinItem => ({ type: 'group', id })),
      ...playerIds.map((id): BinItem => ({ type: 'player', id })),
    ],
  }
}
