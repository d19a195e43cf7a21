import { item } from '@shared/lists'
import type { Mode } from '../mode'
import { outlook } from './outlook'
import { scores } from './rules'

export const measurements: Mode<'mud'>['measurements'] = {
  turnScore: { exact: (rules) => outlook(rules, 1), ofTrial: ({ card }) => item(card, 0) },
  gameScore: {
    exact: (rules) => outlook(rules, rules.turns),
    ofTrial: (end, setup) => item(scores(setup, end), 0),
  },
}
