import type { BinItem } from '@shared/bin'
import { FIRST_GROUP, groupOf } from '@shared/group'
import {
  bringBackGroup,
  bringBackPlayers,
  findDeletedGroup,
  findDeletedPlayer,
  ownersIn,
  type FullRoster,
} from '../storage/bin/roster'
import type { CheckedFile } from './format'
import { idsInFile } from './matching'

/** Brings back the deleted players and groups that a file has, so that it makes no second of any. */
export function bringBackListed(file: CheckedFile, before: FullRoster) {
  const owners = ownersIn(before)
  const present = new Set(before.players.map(({ id }) => id))
  const players = idsInFile(file.players).flatMap(([{ id }, aliases]) => {
    const known = aliases.flatMap((alias) => owners.get(alias) ?? [])
    const owner = owners.get(id) ?? known.find((one) => present.has(one)) ?? known[0]
    return (owner && findDeletedPlayer(before, owner)) || []
  })

  const inUse = new Set(before.groups.map(({ id }) => id))
  const mentioned = new Set([
    // Every machine has a first group, so that id proves nothing.
    ...file.groups.map(({ id }) => id).filter((id) => id !== FIRST_GROUP),
    ...players.flatMap(({ player, how }) =>
      how === 'withGroup' || !inUse.has(groupOf(player)) ? groupOf(player) : [],
    ),
  ])
  const groups = [...mentioned].flatMap((id) => findDeletedGroup(before, id) ?? [])
  const groupIds = groups.map(({ group }) => group.id)
  const playerIds = [...new Set(players)].flatMap(({ player, how }) =>
    how === 'withGroup' ? [] : player.id,
  )

  return {
    roster: bringBackPlayers(groupIds.reduce(bringBackGroup, before), playerIds),
    groups,
    items: [
      ...groupIds.map((id): BinItem => ({ type: 'group', id })),
      ...playerIds.map((id): BinItem => ({ type: 'player', id })),
    ],
  }
}
