import * as z from 'zod'
import type { Group } from '../model/group'
import type { Player } from '../model/player'
import * as is from '../model/schemas'
import { aGroup, nothing, takes } from './method'

export const classes = {
  createGroup: takes(z.object({ name: is.name, names: is.names.optional() })).gives<Group>(),
  /** Never empty. The first group is left out while there are others and it is unused. */
  listGroups: takes(nothing).gives<Group[]>(),
  renameGroup: takes(aGroup.extend({ name: is.name })).gives<Group>(),
  /** All are added or none, and namesakes are refused. */
  addPlayers: takes(aGroup.extend({ names: is.names })).gives<Player[]>(),
}
