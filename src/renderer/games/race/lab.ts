import { sum } from '@shared/lists'
import { t } from '@shared/messages'
import { percent, rateOf } from '../../state/format'
import type { LabView } from '../lab'

function rarity(shares: number[], turns: number): string {
  // Wrong guesses can keep a racer out for any number of turns, so getting home is never certain.
  const chance = Math.min(sum(shares.slice(0, turns + 1)), 1 - Number.EPSILON)
  return chance === 0
    ? t('race.lab.tooFewTurns', { turns })
    : t('race.lab.rarity', { turns, ...rateOf(chance), percent: percent(chance, 2) })
}

export const lab: LabView<'race'> = {
  measures: { turnsToFinish: { name: () => t('race.lab.turnsToFinish'), rarity } },
  explainOrder: ({ finish }) =>
    finish === 'first' ? t('race.lab.orderDecides') : t('race.lab.orderIsFair'),
  columnWidth: 1,
  classGoes: {
    loadPupil: () => import('./Pupil.svelte'),
    aspect: 11,
    star: 'first',
    rest: 900,
    doneSound: { name: 'praise' },
    best: (turns) => Math.min(...turns),
  },
  questions: [],
}
