import { wholeNumber, type Flags } from '../command/flags'

export const raceFlags: Flags = {
  spaces: { rule: 'spaces', read: wholeNumber },
  finish: { rule: 'finish', read: String },
}
