// The bin's players and groups, which are kept in the roster. Each function gives a new roster.
import { FIRST_GROUP, groupOf, inGroup, membersOf, type Group } from '@shared/model/group'
import type { Player } from '@shared/model/player'
import { freeName, Names } from '@shared/text/names'
import type { DeletedGroup, DeletedPlayer, FullRoster } from '../../storage/roster'

export const idsOfPlayer = ({ id, mergedIds }: Player): string[] => [id, ...mergedIds]

export const findDeletedPlayer = ({ bin }: FullRoster, playerId: string) =>
  bin.players.find(({ player }) => player.id === playerId)

export const findDeletedGroup = ({ bin }: FullRoster, groupId: string) =>
  bin.groups.findLast(({ group, wasFirst }) =>
    groupId === FIRST_GROUP ? wasFirst : group.id === groupId,
  )

export function binPlayers(
  roster: FullRoster,
  ids: string[],
  how: DeletedPlayer['how'],
): FullRoster {
  const leaving = new Set(ids)
  const deletedAt = new Date().toISOString()
  const entries = roster.players.flatMap((player, place) =>
    leaving.has(player.id) ? { player, how, deletedAt, place } : [],
  )
  return {
    ...roster,
    players: roster.players.filter(({ id }) => !leaving.has(id)),
    bin: { ...roster.bin, players: [...roster.bin.players, ...entries] },
  }
}

/** Changes the merged ids of each profile, in or out of the bin, that has `id` among its own. */
export function changeMergedIds(
  roster: FullRoster,
  id: string,
  change: (player: Player) => string[],
): FullRoster {
  const changed = (player: Player) =>
    idsOfPlayer(player).includes(id) ? { ...player, mergedIds: change(player) } : player
  const inBin = roster.bin.players.map((entry) => ({ ...entry, player: changed(entry.player) }))
  return { ...roster, players: roster.players.map(changed), bin: { ...roster.bin, players: inBin } }
}

export function mergeInto(roster: FullRoster, from: Player, intoId: string): FullRoster {
  const joined = changeMergedIds(roster, intoId, ({ mergedIds }) => [
    ...mergedIds,
    ...idsOfPlayer(from),
  ])
  return binPlayers(joined, [from.id], 'merged')
}

/** Each returns to their old place, and gets a number if their name has been taken meanwhile. */
export function bringBackPlayers(roster: FullRoster, ids: string[]): FullRoster {
  const returning = new Set(ids)
  for (const { player, how } of roster.bin.players) {
    if (how !== 'merged' || !returning.has(player.id)) continue
    const own = idsOfPlayer(player)
    roster = changeMergedIds(roster, player.id, ({ id, mergedIds }) =>
      id === player.id ? mergedIds : mergedIds.filter((merged) => !own.includes(merged)),
    )
  }

  const { back = [], left = [] } = Object.groupBy(roster.bin.players, ({ player }) =>
    returning.has(player.id) ? 'back' : 'left',
  )
  const players = [...roster.players]
  for (const [groupId, entries] of Map.groupBy(back, ({ player }) => groupOf(player))) {
    const taken = new Names(membersOf(players, groupId))
    for (const { player, place } of entries.sort((a, b) => a.place - b.place)) {
      const named = { ...player, name: freeName(player.name, taken) }
      taken.add(named)
      players.splice(place, 0, named)
    }
  }
  return { ...roster, players, bin: { ...roster.bin, players: left } }
}

function regroupDeleted(roster: FullRoster, fromId: string, toId: string): FullRoster {
  const players = roster.bin.players.map((entry) =>
    groupOf(entry.player) === fromId ? { ...entry, player: inGroup(entry.player, toId) } : entry,
  )
  return { ...roster, bin: { ...roster.bin, players } }
}

/** `idInBin` is new for the first group, and otherwise the group's own. */
export function binGroup(
  roster: FullRoster,
  group: Group,
  idInBin: string,
  movedGames: string[],
): FullRoster {
  const members = membersOf(roster.players, group.id).map(({ id }) => id)
  const { players, groups, bin } = regroupDeleted(
    binPlayers(roster, members, 'withGroup'),
    group.id,
    idInBin,
  )
  // An import can put a game in a group that is in the bin, and that can then be deleted again.
  const earlier = findDeletedGroup(roster, idInBin)
  const entry = {
    group: earlier?.group ?? { ...group, id: idInBin },
    deletedAt: new Date().toISOString(),
    place: groups.findIndex(({ id }) => id === group.id),
    movedGames: [...(earlier?.movedGames ?? []), ...movedGames],
    wasFirst: group.id === FIRST_GROUP,
  }
  return {
    players,
    groups: groups.filter(({ id }) => id !== group.id),
    bin: { ...bin, groups: [...bin.groups.filter((other) => other !== earlier), entry] },
  }
}

/** The first group gets its id back, unless that is in use again. */
export const idOnReturn = ({ group, wasFirst }: DeletedGroup, inUse: Group[]): string =>
  wasFirst && !inUse.some(({ id }) => id === FIRST_GROUP) ? FIRST_GROUP : group.id

export const deletedWithGroup = ({ bin }: FullRoster, groupId: string): Player[] =>
  bin.players.flatMap(({ player, how }) =>
    how === 'withGroup' && groupOf(player) === groupId ? player : [],
  )

export function bringBackGroup(
  roster: FullRoster,
  entry: DeletedGroup,
  groupId: string,
): FullRoster {
  const members = deletedWithGroup(roster, entry.group.id).map(({ id }) => id)
  const { players, bin } = bringBackPlayers(
    regroupDeleted(roster, entry.group.id, groupId),
    members,
  )
  const { name } = entry.group
  let { groups } = roster
  if (name && !groups.some((group) => group.id === groupId && group.name)) {
    groups = groups
      .filter(({ id }) => id !== groupId)
      .toSpliced(entry.place, 0, { id: groupId, name: freeName(name, new Names(groups)) })
  }
  return { players, groups, bin: { ...bin, groups: bin.groups.filter((other) => other !== entry) } }
}
