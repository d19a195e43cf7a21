import { exportFile } from './exporting'
import { importFile } from './importing'

export const TRANSFER_JOBS = { importFile, exportFile }
