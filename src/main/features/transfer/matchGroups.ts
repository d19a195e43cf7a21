import { randomUUID } from 'node:crypto'
import { FIRST_GROUP, groupOf, membersOf, type Group, type InGroup } from '@shared/model/group'
import type { Roster } from '@shared/model/player'
import { freeName, Names } from '@shared/text/names'
import type { CheckedFile } from './format'

export interface GroupMatches {
  /** The named groups here, once the file's have joined them. */
  groups: Group[]
  /** The group here for something in the file. */
  groupHere: (thing: InGroup) => string
}

/** The group here that has most of these players. */
function homeOf(members: { id: string }[], here: Roster): string | undefined {
  const ids = new Set(members.map(({ id }) => id))
  const known = Map.groupBy(
    here.players.filter(({ id }) => ids.has(id)),
    groupOf,
  )
  return [...known].sort(([, a], [, b]) => b.length - a.length)[0]?.[0]
}

/**
 * Every machine has a first group, so that id proves nothing. An unnamed one joins ours, as families
 * expect. One that is a named class stays apart, and so may come back under another id.
 */
function groupFor({ id, name }: Group, file: CheckedFile, here: Roster): string {
  const isHere = here.groups.some((group) => group.id === id)
  if (id === FIRST_GROUP ? !name : isHere) return id
  const members = membersOf(file.players, id).filter(({ former }) => !former)
  const namesake = members.length === 0 ? here.groups.find((ours) => ours.name === name) : undefined
  return homeOf(members, here) ?? namesake?.id ?? (isHere ? randomUUID() : id)
}

/** Groups match by id or by their players, and keep the name they have here. */
export function matchGroups(file: CheckedFile, here: Roster): GroupMatches {
  const ids = new Map(file.groups.map((group) => [group.id, groupFor(group, file, here)]))
  const idHere = (id: string) => ids.get(id) ?? id
  const isFamily = here.groups.some(({ id, name }) => id === FIRST_GROUP && !name)
  const named = new Map(here.groups.flatMap(({ id, name }) => (name ? [[id, name]] : [])))
  const taken = new Names(named.values().map((name) => ({ name })))
  for (const { id, name } of file.groups) {
    if (!name || named.has(idHere(id)) || (isFamily && idHere(id) === FIRST_GROUP)) continue
    const ownName = freeName(name, taken)
    named.set(idHere(id), ownName)
    taken.add({ name: ownName })
  }
  return {
    groups: Array.from(named, ([id, name]) => ({ id, name })),
    groupHere: (thing) => idHere(groupOf(thing)),
  }
}
