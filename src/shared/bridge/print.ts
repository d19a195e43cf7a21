import * as z from 'zod'
import { SHEET_NAMES } from '../model/print'
import * as is from '../model/schemas'
import { takes, type SavedAs } from './method'

const aSheet = is.withVariant({
  ...z.object(is.question).partial().shape,
  sheet: z.enum(SHEET_NAMES),
  id: is.id.optional(),
})

export const print = {
  savePdf: takes(aSheet).gives<SavedAs>(),
  print: takes(aSheet).gives<'printed' | 'cancelled' | 'noPrinter'>(),
}
