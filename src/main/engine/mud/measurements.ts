import { item } from '@shared/lists'
import type { Mode } from '../mode'
import { outlook } from './outlook'
import { finalTotals } from './target'

export const measurements: Mode<'mud'>['measurements'] = {
  turnScore: { exact: ({ rules }) => outlook(rules, 1), ofTrial: ({ card }) => item(card, 0) },
  gameScore: {
    exact: ({ rules, seats }) =>
      rules.target === undefined ? outlook(rules, rules.turns) : finalTotals(rules, seats),
    ofTrial: ({ totals }) => item(totals, 0),
  },
}
