import * as z from 'zod'
import type { SystemLocale } from '../messages/languages'
import * as is from '../model/schemas'
import type { Settings } from '../model/settings'
import type { BackupListing } from '../model/transfer'
import type { Notice } from './events'
import { nothing, takes } from './method'

export const settings = {
  getSettings: takes(nothing).gives<Settings>(),
  updateSettings: takes(is.settings.partial()).gives<Settings>(),
  systemLocale: takes(nothing).gives<SystemLocale>(),

  listBackups: takes(nothing).gives<BackupListing[]>(),
  restoreBackup: takes(z.object({ backupId: is.id })).gives(),
  /** Goes back to before the latest run of restores. Refused once the games or players have changed. */
  undoRestore: takes(nothing).gives(),
  canUndoRestore: takes(nothing).gives<boolean>(),
  listNotices: takes(nothing).gives<Notice[]>(),
  dismissNotices: takes(nothing).gives(),

  copyText: takes(z.object({ text: z.string() })).gives(),
  about: takes(nothing).gives<{
    version: string
    electron: string
    fallbackRuntime: boolean
    dataFolder: string
  }>(),
  licences: takes(nothing).gives<string>(),
  showLicencesOfChromium: takes(nothing).gives(),
  showDataFolder: takes(nothing).gives(),
}
