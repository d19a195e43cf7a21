import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import type { Activity } from '@shared/model/group'
import { findActivityRow, placeBelow, readActivity, saveActivity } from '../../storage/activities'
import type { Database } from '../../storage/database'
import { bringBackActivity } from '../bin/rows'
import { canReplay } from './format'

const steps = z.array(z.record(z.string(), z.unknown()))

const listIn = ({ kind }: Activity) => (kind === 'experiment' ? 'steps' : 'decisions')
const stepsOf = (activity: Activity) => steps.parse(activity.body[listIn(activity)])

/** Its set-up and first steps. A match keeps a `result` only where its game was deleted. */
const beginningOf = (activity: Activity, count: number) => [
  activity.kind,
  ['kind', 'rules', 'question', 'other', 'seed', 'dice', 'entrants', 'tosses'].map(
    (field) => activity.body[field],
  ),
  stepsOf(activity)
    .slice(0, count)
    .map((step) => (step.gameId ? { ...step, result: null } : step)),
]

/**
 * As with a game, one that has gone further replaces its own beginning. A new one goes below those
 * here, so that an import never changes which is on show.
 */
export function importActivity(db: Database, activity: Activity) {
  const row = findActivityRow(db, activity.id)
  const here = row && readActivity(row)
  const wasDeleted = typeof row?.deleted_at === 'number'
  if (!here || !canReplay(here)) {
    saveActivity(db, activity, row?.place ?? placeBelow(db))
    return wasDeleted ? 'broughtBack' : 'added'
  }

  const [ours, theirs] = [stepsOf(here), stepsOf(activity)]
  const shared = Math.min(ours.length, theirs.length)
  if (!isDeepStrictEqual(beginningOf(here, shared), beginningOf(activity, shared)))
    return 'conflict'
  const hasGoneFurther = theirs.length > ours.length
  if (hasGoneFurther) {
    const all = theirs.map((step, index) => ({ ...step, ...ours[index] }))
    const body = { ...activity.body, [listIn(activity)]: all }
    saveActivity(db, { ...activity, groupId: here.groupId, body }, row.place)
  } else if (wasDeleted) bringBackActivity(db, activity.id)
  if (wasDeleted) return 'broughtBack'
  return hasGoneFurther ? 'added' : 'skipped'
}
