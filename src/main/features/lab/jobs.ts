import { workbook } from '../../files/workbook'
import { runTrials } from './trials'

export const LAB_JOBS = { runTrials, workbook }
