import { item } from '@shared/lists'
import { ANIMALS, currentIds, freeName, nameKey, type Player } from '@shared/player'
import type { ImportReport } from '@shared/transfer'
import type { FilePlayer } from './format'

/** The profiles that a file adds. Players match by id, and a taken name gets a number. */
export function findNewcomers(
  listed: FilePlayer[],
  players: Player[],
): { newcomers: Player[]; renamed: ImportReport['renamed'] } {
  const knownIds = new Set(currentIds(players).keys())
  const listedIds = new Set(listed.map(({ id }) => id))
  const owners = new Map(players.map(({ id, name }) => [nameKey(name), id]))
  // Numbering must not take a name that someone later in the file is about to get.
  const reserved = new Set([...owners.keys(), ...listed.map(({ name }) => nameKey(name))])
  const newcomers: Player[] = []
  const renamed: ImportReport['renamed'] = []

  for (const { id, name, token, computer, addsUp, mergedIds, former } of listed) {
    if (former || knownIds.has(id)) continue
    const namesakeId = owners.get(nameKey(name))
    const ownName = namesakeId === undefined ? name : freeName(name, reserved)
    if (namesakeId !== undefined) renamed.push({ playerId: id, namesakeId })
    const nextAnimal = item(ANIMALS, (players.length + newcomers.length) % ANIMALS.length)
    const newcomer = {
      id,
      name: ownName,
      token: token ?? (computer ? 'robot' : nextAnimal),
      computer,
      addsUp,
      mergedIds: mergedIds.filter((merged) => !knownIds.has(merged) && !listedIds.has(merged)),
    }
    newcomers.push(newcomer)
    for (const known of [id, ...newcomer.mergedIds]) knownIds.add(known)
    owners.set(nameKey(ownName), id)
    reserved.add(nameKey(ownName))
  }
  return { newcomers, renamed }
}
