import { CLASSIC } from '@shared/games'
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
  lessons: [
    {
      question: 'average',
      rules: CLASSIC.race,
      picture: {
        animals: [{ token: 'frog', pose: 'hop', dice: [{ face: 4 }] }],
        bars: [0.2, 0.7, 1, 0.8, 0.45, 0.2],
      },
    },
    {
      question: 'goingFirst',
      rules: CLASSIC.race,
      picture: {
        animals: [
          { token: 'rabbit', pose: 'hop', dice: [{ face: 1 }] },
          { token: 'bear', pose: 'wave', dice: [{ face: 2 }] },
        ],
      },
    },
  ],
  labels: ({ spaces, finish }) => ({
    go: [t('race.lab.spaceCount', { spaces })],
    end: t(finish === 'first' ? 'common.classic' : 'race.fairFinish'),
  }),
  better: 'lower',
  rarity,
  columnWidth: 1,
  classGoes: {
    loadPupil: () => import('./Pupil.svelte'),
    aspect: 11,
    star: 'first',
    rest: 900,
    doneSound: { name: 'praise' },
  },
}
