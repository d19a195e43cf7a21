import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Store } from '@shared/bridge/events'

export const STORES: Store[] = ['games', 'profiles']

const FILES: Record<Store, string> = { games: 'games.sqlite', profiles: 'profiles.json' }

/** A store's file, in the data folder, a backup or a replacement. */
export const storePath = (folder: string, store: Store): string => join(folder, FILES[store])

export const backupsPath = (folder: string): string => join(folder, 'backups')

export const recentPath = (folder: string): string => join(folder, 'recent')

export const damagedPath = (folder: string): string => join(folder, 'damaged')

/** The time, in a form that sorts and is a legal file name on every system. */
export const fileStamp = (time = new Date()): string => time.toISOString().replace(/[:.]/g, '-')

/** A free path in the folder for damaged things. */
export function placeForDamaged(folder: string, name: string): string {
  mkdirSync(damagedPath(folder), { recursive: true })
  return join(damagedPath(folder), `${fileStamp()}-${name}`)
}
