import { item } from '@shared/lists'
import { groupOf, inGroup } from '@shared/model/group'
import { ANIMALS, currentIds, type Player } from '@shared/model/player'
import type { ImportReport } from '@shared/model/transfer'
import { caseless, freeName, Names } from '@shared/text/names'
import { ownersIn, type FullRoster } from '../../storage/roster'
import type { Owners } from '../../storage/seating'
import { changeMergedIds, findDeletedPlayer } from '../bin/roster'
import type { FilePlayer } from './format'

export interface Matches {
  /** Everyone here, once the file's players have joined them. */
  roster: FullRoster
  owners: Owners
  renamed: ImportReport['renamed']
  merged: ImportReport['merged']
  /** False for an id that is a stranger both to the file and here. */
  isKnown: (id: string) => boolean
  /** Whether a seat in the file and a seat here can be one person. */
  isSame: (id: string, idHere: string) => boolean
}

/** Each player who is not former, with all of their ids. One listed in its own right is someone else's. */
export function idsInFile(listed: FilePlayer[]): [FilePlayer, string[]][] {
  const own = new Set(listed.map(({ id }) => id))
  return listed
    .filter(({ former }) => !former)
    .map((player) => [
      player,
      [...new Set([player.id, ...player.mergedIds.filter((id) => !own.has(id))])],
    ])
}

function profileOf(player: FilePlayer, place: number): Player {
  const { id, name, computer, guest, addsUp, sumLevel, hat } = player
  const token = player.token ?? (computer ? 'robot' : item(ANIMALS, place % ANIMALS.length))
  const chosen = { ...(guest && { guest }), ...(sumLevel && { sumLevel }), ...(hat && { hat }) }
  return inGroup<Player>(
    { id, name, token, computer, addsUp, ...chosen, mergedIds: [] },
    groupOf(player),
  )
}

/** Players match by id, and by the ids merged into them on either side. A taken name gets a number. */
export function matchPlayers(listed: FilePlayer[], roster: FullRoster): Matches {
  const here = roster.players
  const players = new Map(here.map((player) => [player.id, player]))
  const ids = ownersIn(roster)
  const idsBefore = currentIds(here)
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
    const { id, name } = player
    const { owners, reserved } = byGroup.get(groupOf(player)) ?? {}
    // Older versions let İpek and ipek be two players, and a file that has both keeps both names.
    const namesake = owners?.find(
      name,
      (owner) => !listedById.has(owner.id) || caseless(owner.name) === caseless(name),
    )
    const ownName = namesake && reserved ? freeName(name, reserved) : name
    if (namesake) renamed.push({ playerId: id, namesakeId: namesake.id })
    ids.set(id, id)
    const profile = { ...profileOf(player, players.size), name: ownName }
    owners?.add(profile)
    reserved?.add(profile)
    return profile
  }

  const learnt: { knownId: string; newIds: string[] }[] = []
  for (const [player, aliases] of idsInFile(listed)) {
    const knownId = ids.has(player.id) ? player.id : aliases.find((id) => idsBefore.has(id))
    if (!knownId) players.set(player.id, welcome(player))
    const newIds = aliases.filter((id) => !ids.has(id))
    for (const id of newIds) ids.set(id, ids.get(knownId ?? player.id) ?? player.id)
    if (newIds.length > 0) learnt.push({ knownId: knownId ?? player.id, newIds })
  }
  // A merged profile in the bin learns them too, so that undoing the merge takes them along.
  const joined = learnt.reduce(
    (all, { knownId, newIds }) =>
      changeMergedIds(all, knownId, ({ mergedIds }) => [...mergedIds, ...newIds]),
    { ...roster, players: [...players.values()] },
  )

  const current = (id: string) => ids.get(id) ?? id

  // The file may be older than the merge, or newer than its undoing. Only the user knows which.
  const merged = listed.filter(
    ({ id, former }) => !former && current(id) !== id && listedById.has(current(id)),
  )
  const offers = merged
    .filter(({ id }) => !findDeletedPlayer(joined, id))
    .map((player) => ({
      player: inGroup(
        profileOf(player, players.size),
        groupOf(players.get(current(player.id)) ?? player),
      ),
      ...({ how: 'merged', deletedAt: new Date().toISOString(), place: players.size } as const),
    }))

  return {
    roster: { ...joined, bin: { ...joined.bin, players: [...joined.bin.players, ...offers] } },
    merged: merged.map(({ id, name }) => ({ playerId: id, name, intoId: current(id) })),
    owners: ids,
    renamed,
    isKnown: (id) => ids.has(id) || listedById.has(id),
    isSame(id, idHere) {
      const { former = false, mergedIds = [] } = listedById.get(id) ?? {}
      // A deleted profile has lost its merged ids, so an unknown one could be anyone.
      if (former && !ids.has(id)) return true
      return [id, ...mergedIds].some((alias) => current(alias) === current(idHere))
    },
  }
}
