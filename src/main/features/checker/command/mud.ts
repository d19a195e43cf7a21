import { readNumber } from '@shared/text/digits'
import type { Flags } from './flags'

export const mudFlags: Flags = {
  dice: { rule: 'dice', read: readNumber },
  stuck: {
    rule: 'stuckFaces',
    read: (text) =>
      text
        .split(',')
        .map(readNumber)
        .sort((a, b) => a - b),
  },
  turns: { rule: 'turns', read: readNumber },
  target: { rule: 'target', read: readNumber, replaces: 'turns' },
  scoring: { rule: 'scoring', read: String },
}
