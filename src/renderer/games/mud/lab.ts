import { sum } from '@shared/lists'
import { t } from '@shared/messages'
import { percent, rateOf } from '../../state/format'
import type { LabView } from '../lab'

function scoringAtLeast(shares: number[], score: number) {
  // `shares` omits negligible chances, but a higher score is still possible.
  const chance = score === 0 ? 1 : Math.max(sum(shares.slice(score)), Number.MIN_VALUE)
  return { score, ...rateOf(chance), percent: percent(chance, 2) }
}

export const lab: LabView<'mud'> = {
  measures: {
    turnScore: {
      name: () => t('mud.lab.turnScore'),
      rarity: (shares, score) => t('mud.lab.turnRarity', scoringAtLeast(shares, score)),
    },
    gameScore: {
      name: () => t('mud.lab.gameScore'),
      rarity: (shares, score) => t('mud.lab.gameRarity', scoringAtLeast(shares, score)),
    },
  },
  explainOrder: () => t('mud.lab.order'),
  columnWidth: 5,
  classGoes: {
    loadPupil: () => import('./Pupil.svelte'),
    aspect: 1.15,
    star: 'last',
    rest: 1_500,
    doneSound: { name: 'splat' },
    best: (scores) => Math.max(...scores),
  },
  questions: [
    { title: () => t('mud.lab.moreDice'), loadAnswer: () => import('./MoreDice.svelte') },
  ],
}
