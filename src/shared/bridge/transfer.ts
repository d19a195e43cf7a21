import * as z from 'zod'
import { phrase } from '../messages/phrase'
import * as is from '../model/schemas'
import { EXPORT_FORMATS, type ExportReport, type ImportReport } from '../model/transfer'
import { because } from '../model/validation'
import { aGame, fileName, nothing, takes, type SavedAs } from './method'

const onDisk = z.string().refine((path) => path !== '', because(phrase('invalid.notOnDisk')))

/** Null means that the user chose no file, or that the system has opened none. */
export const transfer = {
  importFile: takes(nothing).gives<ImportReport | null>(),
  importOpened: takes(nothing).gives<ImportReport | null>(),
  /** The page gives a `File`, and the preload turns it into this path. */
  importDropped: takes(z.object({ path: onDisk })).gives<ImportReport>(),
  exportFile: takes(
    z.object({
      gameId: is.id.optional(),
      filter: is.gameFilter.optional(),
      format: z.enum(EXPORT_FORMATS).optional(),
    }),
  ).gives<ExportReport | null>(),
  saveImage: takes(
    z.object({ fileName, type: z.enum(['png', 'gif']), bytes: z.instanceof(Uint8Array) }),
  ).gives<SavedAs>(),
  /** Moves a game that cannot be read to a file in `damaged/`. */
  setGameAside: takes(aGame).gives(),
}
