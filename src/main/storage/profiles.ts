import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import ElectronStore from 'electron-store'
import * as z from 'zod'
import * as is from '@shared/model/schemas'
import { DEFAULT_SETTINGS, type Settings } from '@shared/model/settings'
import type { Database } from './database'
import { renameSync } from './disk'
import { Damage, orNull, ShortWrite } from './failures'
import { storePath } from './layout'
import { binSchema, type FullRoster } from './roster'

export interface StoredRoster extends FullRoster {
  /** Goes up at each change, so that the file and the games can tell whose roster is later. */
  rosterRevision: number
}

export interface Profiles extends StoredRoster {
  settings: Settings
}

const VERSION = 3

const versioned = z.looseObject({ version: z.int().min(1) })
/** The defaults are for versions 1 and 2. */
const storedRoster = z.object({
  rosterRevision: z.int().default(0),
  players: z.array(is.player),
  groups: z.array(is.group).default([]),
  bin: binSchema.default({ players: [], groups: [] }),
})
const current = storedRoster.extend({ settings: z.record(z.string(), z.unknown()).catch({}) })

export const NO_PROFILES: Profiles = {
  ...storedRoster.parse({ players: [] }),
  settings: DEFAULT_SETTINGS,
}

/** A bad setting is no reason to distrust the other settings, or the players. */
const usable = (settings: Record<string, unknown>): Settings =>
  Object.entries(settings).reduce(
    (good, [key, value]) => is.settings.safeParse({ ...good, [key]: value }).data ?? good,
    DEFAULT_SETTINGS,
  )

export function parseProfiles(stored: unknown): Profiles {
  const { settings, ...roster } = current.parse(stored)
  return { ...roster, settings: usable(settings) }
}

export function readProfiles(folder: string): Profiles | 'newer' {
  try {
    const stored = versioned.parse(new ElectronStore({ cwd: folder, name: 'profiles' }).store)
    return stored.version > VERSION ? 'newer' : parseProfiles(stored)
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof z.ZodError) throw new Damage(error.message)
    throw error
  }
}

/**
 * On a nearly full disk electron-store reports success and leaves a cut-off file, and under Snap
 * it writes in place. So it writes a draft, which takes the real name only once it reads back.
 */
export function writeProfiles(folder: string, profiles: Profiles): void {
  // Nothing of version 3 is there until the roster changes. So the copy that is made before an
  // upgrade still suits the release that it came from.
  const contents = { version: profiles.rosterRevision > 0 ? VERSION : 2, ...profiles }
  const text = JSON.stringify(contents, null, '\t')
  const draft = new ElectronStore({
    cwd: folder,
    name: 'profiles.draft',
    serialize: () => text,
    // What an interrupted write left in the draft is of no use.
    deserialize: () => ({}),
  })
  try {
    draft.store = contents
    if (readFileSync(draft.path, 'utf8') !== text) throw new ShortWrite()
    renameSync(draft.path, storePath(folder, 'profiles'))
  } catch (error) {
    rmSync(draft.path, { force: true })
    throw error
  }
}

/** A kill during a write leaves the draft, or electron-store's temporary file beside that. */
export function removeProfileDrafts(folder: string): void {
  for (const name of readdirSync(folder))
    if (name.startsWith('profiles.draft')) rmSync(join(folder, name))
}

/** The games hold a copy of the roster, so that losing the profiles' file loses nobody. */
export function saveRosterCopy(db: Database, { rosterRevision, players, groups, bin }: Profiles) {
  const json = JSON.stringify({ rosterRevision, players, groups, bin })
  db.run('REPLACE INTO roster (rowid, json) VALUES (1, ?)', json)
}

/** Null if there is none, or it is damaged. */
export const readRosterCopy = (db: Database): StoredRoster | null =>
  orNull(() =>
    storedRoster.parse(
      JSON.parse(db.all<{ json: string }>('SELECT json FROM roster')[0]?.json ?? ''),
    ),
  )
