import { readNumber } from '@shared/text/digits'
import type { Flags } from './flags'

export const raceFlags: Flags = {
  spaces: { rule: 'spaces', read: readNumber },
  finish: { rule: 'finish', read: String },
}
