import { join } from 'node:path'
import type { Store } from '@shared/events'

const FILES: Record<Store, string> = { games: 'games.sqlite', profiles: 'profiles.json' }

/** A store's file, in the data folder or in one backup. */
export const storePath = (folder: string, store: Store): string => join(folder, FILES[store])

export const backupsPath = (folder: string): string => join(folder, 'backups')

export const damagedPath = (folder: string): string => join(folder, 'damaged')

/** The time, in a form that sorts and is a legal file name on every system. */
export const fileStamp = (time = new Date()): string => time.toISOString().replace(/[:.]/g, '-')
