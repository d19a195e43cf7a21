import { wholeNumber, type Flags } from '../command/flags'

export const mudFlags: Flags = {
  dice: { rule: 'dice', read: wholeNumber },
  stuck: {
    rule: 'stuckFaces',
    read: (text) =>
      text
        .split(',')
        .map(wholeNumber)
        .sort((a, b) => a - b),
  },
  turns: { rule: 'turns', read: wholeNumber },
  target: { rule: 'target', read: wholeNumber, replaces: 'turns' },
  scoring: { rule: 'scoring', read: String },
}
