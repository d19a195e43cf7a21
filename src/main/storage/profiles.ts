import { readFileSync, rmSync } from 'node:fs'
import ElectronStore from 'electron-store'
import * as z from 'zod'
import type { Roster } from '@shared/player'
import * as is from '@shared/schemas'
import { DEFAULT_SETTINGS, type Settings } from '@shared/settings'
import { Damage, ShortWrite } from './failures'
import { storePath } from './layout'
import { renameSync } from './disk'

export interface Profiles extends Roster {
  settings: Settings
}

export const NO_PROFILES: Profiles = { players: [], groups: [], settings: DEFAULT_SETTINGS }

const VERSION = 2

const versioned = z.looseObject({ version: z.int().min(1) })
const current = z.object({
  players: z.array(is.player),
  // Version 1 had none.
  groups: z.array(is.group).default([]),
  settings: z.record(z.string(), z.unknown()).catch({}),
})

/** A bad setting is no reason to distrust the other settings, or the players. */
const usable = (settings: Record<string, unknown>): Settings =>
  Object.entries(settings).reduce(
    (good, [key, value]) => is.settings.safeParse({ ...good, [key]: value }).data ?? good,
    DEFAULT_SETTINGS,
  )

export function readProfiles(folder: string): Profiles | 'newer' {
  try {
    const stored = versioned.parse(new ElectronStore({ cwd: folder, name: 'profiles' }).store)
    if (stored.version > VERSION) return 'newer'
    const { settings, ...roster } = current.parse(stored)
    return { ...roster, settings: usable(settings) }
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
  // Version 2 added only groups. Without any, the copy made before an upgrade suits the older app.
  const hasGroups = profiles.groups.length > 0 || profiles.players.some(({ groupId }) => groupId)
  const contents = { version: hasGroups ? VERSION : 1, ...profiles }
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
