import { randomUUID } from 'node:crypto'
import { FIRST_GROUP, groupOf, membersOf, type Group, type InGroup } from '@shared/group'
import { currentIds, freeName, nameKey, type Roster } from '@shared/player'
import type { CheckedFile } from './format'

export interface GroupMatches {
  /** The named groups here, once the file's have joined them. */
  groups: Group[]
  /** The group here for something in the file. */
  groupHere: (thing: InGroup) => string
}

/**
 * Every machine has a first group, so its id proves nothing. An unnamed one joins ours, as families
 * expect. One that is a named class stays apart, unless it is here already.
 */
function firstGroupHere({ groups, players }: CheckedFile, here: Roster): string {
  const name = groups.find(({ id }) => id === FIRST_GROUP)?.name
  const ours = here.groups.find(({ id }) => id === FIRST_GROUP)
  if (!name) return FIRST_GROUP
  const ids = currentIds(here.players)
  const members = new Set(membersOf(players, FIRST_GROUP).map(({ id }) => ids.get(id)))
  const known = here.players.find(({ id }) => members.has(id))
  if (known) return groupOf(known)
  return ours ? randomUUID() : FIRST_GROUP
}

/** Groups match by id, and keep the name they have here. A new one's taken name gets a number. */
export function matchGroups(file: CheckedFile, here: Roster): GroupMatches {
  const first = firstGroupHere(file, here)
  const idHere = (id: string) => (id === FIRST_GROUP ? first : id)
  const named = new Map(here.groups.flatMap(({ id, name }) => (name ? [[id, name]] : [])))
  const taken = new Set(named.values().map(nameKey))
  for (const { id, name } of file.groups) {
    if (!name || named.has(idHere(id))) continue
    const ownName = freeName(name, taken)
    named.set(idHere(id), ownName)
    taken.add(nameKey(ownName))
  }
  return {
    groups: Array.from(named, ([id, name]) => ({ id, name })),
    groupHere: (thing) => idHere(groupOf(thing)),
  }
}
