import * as z from 'zod'
import { phrase } from './messages/phrase'
import * as is from './schemas'
import {
  EXPORT_FORMATS,
  type BackupListing,
  type ExportReport,
  type ImportReport,
} from './transfer'
import { because } from './validation'

const nothing = z.object({})

export const transferRequests = {
  importFile: nothing,
  importDropped: z.object({
    path: z.string().refine((path) => path !== '', because(phrase('invalid.notOnDisk'))),
  }),
  importOpened: nothing,
  exportFile: z.object({
    gameId: is.id.optional(),
    filter: is.gameFilter.optional(),
    format: z.enum(EXPORT_FORMATS).optional(),
  }),
  cancelTransfer: nothing,
  listBackups: nothing,
  restoreBackup: z.object({ backupId: is.id }),
  /** Goes back to before the latest run of restores. Refused once anything has changed since. */
  undoRestore: nothing,
}

export interface TransferReplies {
  importFile: ImportReport | null
  importDropped: ImportReport
  importOpened: ImportReport | null
  exportFile: ExportReport | null
  cancelTransfer: null
  listBackups: BackupListing[]
  restoreBackup: null
  undoRestore: null
}
