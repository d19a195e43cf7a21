/** A family or a class. Its players' names are unique, and its games are listed apart. */
export interface Group {
  id: string
  /** Empty until the first group is given one. */
  name: string
}

/** The group of everything that names none, and so of all that a family ever stores. */
export const FIRST_GROUP = 'first'

export interface InGroup {
  groupId?: string
}

export const groupOf = ({ groupId }: InGroup): string => groupId ?? FIRST_GROUP

/** The same, in this group. The first is never written out. */
export function inGroup<T extends InGroup>(thing: T, groupId: string): T {
  const moved: T = { ...thing, groupId }
  if (groupId === FIRST_GROUP) delete moved.groupId
  return moved
}

/** With no group named, everyone. */
export const membersOf = <T extends InGroup>(all: readonly T[], groupId?: string): T[] =>
  all.filter((one) => groupId === undefined || groupOf(one) === groupId)

/** Something that a group does together, and that is kept apart from its games. */
export interface Activity {
  id: string
  groupId: string
  kind: 'experiment' | 'knockout'
  /** ISO 8601. */
  savedAt: string
  body: Record<string, unknown>
}

/** The most that one paste may hold, and a file once it is unpacked. */
export const REGISTER_LIMITS = { names: 3000, characters: 300_000, megabytes: 10 }
