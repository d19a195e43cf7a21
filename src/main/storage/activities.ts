import type { Activity } from '@shared/group'
import * as is from '@shared/schemas'
import type { Database } from './database'

/** Undefined for a row that is damaged, which is left as it is. */
export function readActivity({ json }: { json: string }): Activity | undefined {
  try {
    return is.activity.parse(JSON.parse(json))
  } catch {
    return undefined
  }
}

const activitiesWhere = (db: Database, condition: string, ...values: (string | null)[]) =>
  db
    .all<{ json: string }>(`SELECT json FROM activities WHERE ${condition} ORDER BY seq`, ...values)
    .flatMap((row) => readActivity(row) ?? [])

export const findActivity = (db: Database, id: string): Activity | undefined =>
  activitiesWhere(db, 'id = ?', id)[0]

/** The oldest first. With no group named, everyone's. */
export const listActivities = (db: Database, groupId?: string, kind?: Activity['kind']) =>
  activitiesWhere(
    db,
    'group_id = coalesce(?, group_id) AND kind = coalesce(?, kind)',
    ...[groupId ?? null, kind ?? null],
  )

/** The damaged ones too. */
export const countActivities = (db: Database, groupId?: string): number =>
  db.number(
    'SELECT count(*) FROM activities WHERE group_id = coalesce(?, group_id)',
    groupId ?? null,
  )

/** Now, or later than all of these if the clock has been put back, so that the latest is known. */
export const timeAfter = (others: Pick<Activity, 'savedAt'>[]): string =>
  new Date(
    Math.max(Date.now(), ...others.map(({ savedAt }) => Date.parse(savedAt) + 1)),
  ).toISOString()

/** Adds an activity, or replaces the one with its id. */
export function saveActivity(db: Database, activity: Activity): void {
  db.run(
    `INSERT INTO activities (id, group_id, kind, json) VALUES (?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE
     SET group_id = excluded.group_id, kind = excluded.kind, json = excluded.json`,
    ...[activity.id, activity.groupId, activity.kind, JSON.stringify(activity)],
  )
}

export function removeActivity(db: Database, id: string): void {
  db.run('DELETE FROM activities WHERE id = ?', id)
}
