import { isDeepStrictEqual } from 'node:util'
import type { Activity } from '@shared/group'
import { findActivity, saveActivity, timeAfter } from '../storage/activities'
import type { Database } from '../storage/database'

/** What has been done in an experiment or a knockout. */
const stepsOf = ({ body }: Activity): unknown[] => [body.steps ?? body.decisions ?? []].flat()

/** As with a game, one that has gone further replaces its own beginning. */
export function importActivity(db: Database, activity: Activity): 'added' | 'skipped' | 'conflict' {
  const here = findActivity(db, activity.id)
  const [ours, theirs] = [here ? stepsOf(here) : [], stepsOf(activity)]
  if (!isDeepStrictEqual(ours.slice(0, theirs.length), theirs.slice(0, ours.length)))
    return 'conflict'
  if (here && theirs.length <= ours.length) return 'skipped'
  const savedAt = Date.parse(activity.savedAt) > Date.now() ? timeAfter([]) : activity.savedAt
  saveActivity(db, { ...activity, savedAt })
  return 'added'
}
