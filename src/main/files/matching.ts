import { groupOf, inGroup, type InGroup } from '@shared/group'
import { item } from '@shared/lists'
import { ANIMALS, currentIds, freeName, nameKey, type Player } from '@shared/player'
import type { ImportReport } from '@shared/transfer'
import type { FilePlayer } from './format'

export interface Matches {
  /** Everyone here, once the file's players have joined them. */
  players: Player[]
  renamed: ImportReport['renamed']
  /** The id here of an id in the file, or undefined for a stranger to both. */
  idHere: (id: string) => string | undefined
  /** Whether a seat in the file and a seat here can be one person. */
  isSame: (id: string, idHere: string) => boolean
}

/** Players match by id, and by the ids merged into them on either side. A taken name gets a number. */
export function matchPlayers(listed: FilePlayer[], here: Player[]): Matches {
  const players = new Map(here.map((player) => [player.id, player]))
  const ids = currentIds(here)
  const idsBefore = new Map(ids)
  const listedById = new Map(listed.map((player) => [player.id, player]))
  // By group, who has each name, and which names numbering must leave for someone later in the file.
  const byGroup = Map.groupBy([...here, ...listed], groupOf)
  const reserved = new Map(
    byGroup.entries().map(([id, all]) => [id, new Set(all.map(({ name }) => nameKey(name)))]),
  )
  const keyOf = (player: InGroup, name: string) => JSON.stringify([groupOf(player), nameKey(name)])
  const owners = new Map(here.map((player) => [keyOf(player, player.name), player.id]))
  const renamed: ImportReport['renamed'] = []

  function welcome(player: FilePlayer): Player {
    const { id, name, computer, addsUp, sumLevel, hat } = player
    const taken = reserved.get(groupOf(player)) ?? new Set()
    const namesakeId = owners.get(keyOf(player, name))
    const ownName = namesakeId === undefined ? name : freeName(name, taken)
    if (namesakeId !== undefined) renamed.push({ playerId: id, namesakeId })
    owners.set(keyOf(player, ownName), id)
    taken.add(nameKey(ownName))
    ids.set(id, id)
    const profile: Player = {
      id,
      name: ownName,
      token: player.token ?? (computer ? 'robot' : item(ANIMALS, players.size % ANIMALS.length)),
      computer,
      addsUp,
      ...(sumLevel && { sumLevel }),
      ...(hat && { hat }),
      mergedIds: [],
    }
    return inGroup(profile, groupOf(player))
  }

  for (const player of listed) {
    if (player.former) continue
    // An id that the file lists in its own right is someone else.
    const aliases = [player.id, ...player.mergedIds.filter((id) => !listedById.has(id))]
    const knownId = ids.get(player.id) ?? aliases.map((id) => idsBefore.get(id)).find(Boolean)
    const profile = players.get(knownId ?? '') ?? welcome(player)
    const learnt = [...new Set(aliases)].filter((id) => !ids.has(id))
    for (const id of learnt) ids.set(id, profile.id)
    players.set(profile.id, { ...profile, mergedIds: [...profile.mergedIds, ...learnt] })
  }

  const current = (id: string) => ids.get(id) ?? id
  return {
    players: [...players.values()],
    renamed,
    idHere: (id) => ids.get(id) ?? listedById.get(id)?.id,
    isSame(id, idHere) {
      const { former = false, mergedIds = [] } = listedById.get(id) ?? {}
      // A deleted profile has lost its merged ids, so an unknown one could be anyone.
      if (former && !ids.has(id)) return true
      return [id, ...mergedIds].some((alias) => current(alias) === current(idHere))
    },
  }
}
