import type { Activity } from '@shared/model/group'
import * as is from '@shared/model/schemas'
import type { Database, Parameter } from './database'

export interface ActivityRow {
  id: string
  group_id: string
  kind: Activity['kind']
  json: string
  /** Higher for one that was changed later, whatever the clock said. */
  place: number
  /** Set while it is in the bin. */
  deleted_at: number | null
  with_group: number
}

/** Undefined for a row that is damaged, which is left as it is. */
export function readActivity({ json }: { json: string }): Activity | undefined {
  try {
    return is.activity.parse(JSON.parse(json))
  } catch {
    return undefined
  }
}

/** The last changed first, and those in the bin too. */
export const activityRows = (db: Database, condition: string, ...values: Parameter[]) =>
  db.all<ActivityRow>(`SELECT * FROM activities WHERE ${condition} ORDER BY place DESC`, ...values)

export const findActivityRow = (db: Database, id: string): ActivityRow | undefined =>
  activityRows(db, 'id = ?', id)[0]

export function findActivity(db: Database, id: string): Activity | undefined {
  const row = findActivityRow(db, id)
  return row?.deleted_at === null ? readActivity(row) : undefined
}

/** Those that are not in the bin. With no group named, everyone's. */
export const listActivityRows = (db: Database, groupId?: string, kind?: Activity['kind']) =>
  activityRows(
    db,
    'deleted_at IS NULL AND group_id = coalesce(?, group_id) AND kind = coalesce(?, kind)',
    ...[groupId ?? null, kind ?? null],
  )

/** Adds a row, or replaces the one with its id. */
export function saveActivityRow(db: Database, row: ActivityRow): void {
  db.run(
    `INSERT INTO activities (id, group_id, kind, json, place, deleted_at, with_group)
     VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE
     SET (group_id, kind, json, place, deleted_at, with_group) = (?2, ?3, ?4, ?5, ?6, ?7)`,
    ...[row.id, row.group_id, row.kind, row.json, row.place, row.deleted_at, row.with_group],
  )
}

export const placeOnTop = (db: Database) => db.number('SELECT max(place) + 1 FROM activities')
export const placeBelow = (db: Database) => db.number('SELECT min(place) - 1 FROM activities')

/** Saves an activity outside the bin. Unless it is given a place, it becomes the latest. */
export function saveActivity(db: Database, activity: Activity, place = placeOnTop(db)): void {
  const { id, groupId, kind } = activity
  const json = JSON.stringify(activity)
  saveActivityRow(db, { id, group_id: groupId, kind, json, place, deleted_at: null, with_group: 0 })
}

export function removeActivity(db: Database, id: string): void {
  db.run('DELETE FROM activities WHERE id = ?', id)
}
