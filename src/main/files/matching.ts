import { groupOf, inGroup } from '@shared/group'
import { item } from '@shared/lists'
import { caseless, Names } from '@shared/names'
import { freeName } from '@shared/freeName'
import { ANIMALS, currentIds, type Player } from '@shared/player'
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
  const membersHere = Map.groupBy(here, groupOf)
  const byGroup = new Map(
    Map.groupBy([...here, ...listed], groupOf)
      .entries()
      .map(([id, all]) => [
        id,
        { owners: new Names(membersHere.get(id)), reserved: new Names(all) },
      ]),
  )
  const renamed: ImportReport['renamed'] = []

  function welcome(player: FilePlayer): Player {
    const { id, name, computer, addsUp, sumLevel, hat } = player
    const { owners, reserved } = byGroup.get(groupOf(player)) ?? {}
    // Older versions let İpek and ipek be two players, and a file that has both keeps both names.
    const namesake = owners?.find(
      name,
      (owner) => !listedById.has(owner.id) || caseless(owner.name) === caseless(name),
    )
    const ownName = namesake && reserved ? freeName(name, reserved) : name
    if (namesake) renamed.push({ playerId: id, namesakeId: namesake.id })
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
    owners?.add(profile)
    reserved?.add(profile)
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
