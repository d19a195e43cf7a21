import { CLASSIC } from '@shared/games'
import { MUD_LIMITS } from '@shared/games/mud'
import { sum } from '@shared/lists'
import { t } from '@shared/messages'
import { percent, rateOf } from '../../state/format'
import type { LabView } from '../lab'

function rarity(shares: number[], score: number): string {
  // `shares` omits negligible chances, but a higher score is still possible.
  const chance = score === 0 ? 1 : Math.max(sum(shares.slice(score)), Number.MIN_VALUE)
  return t('mud.lab.turnRarity', { score, ...rateOf(chance), percent: percent(chance, 2) })
}

const dice = (...faces: number[]) => faces.map((face) => ({ face }))
const STUCK = { face: 5, muddy: true }

export const lab: LabView<'mud'> = {
  lessons: [
    {
      question: 'average',
      rules: CLASSIC.mud,
      picture: {
        animals: [{ token: 'pig', pose: 'throw', dice: dice(4, 1, 6) }],
        bars: [1, 0.55, 0.75, 0.6, 0.4, 0.2],
      },
    },
    {
      question: 'moreDice',
      rules: { ...CLASSIC.mud, dice: 2 },
      other: CLASSIC.mud,
      picture: {
        animals: [
          { token: 'duck', pose: 'hope', dice: dice(6, 3) },
          { token: 'fox', pose: 'cheer', dice: dice(1, 4, 3, 6, 4) },
        ],
      },
      amount: {
        label: () => t('mud.lab.otherDice'),
        limits: MUD_LIMITS.dice,
        of: ({ dice }) => dice,
        put: (rules, dice) => ({ ...rules, dice }),
      },
    },
    {
      question: 'changeRule',
      rules: CLASSIC.mud,
      other: { ...CLASSIC.mud, scoring: 'gentle' },
      picture: {
        animals: [
          { token: 'cat', pose: 'think', dice: [STUCK, { face: 6, splashed: true }] },
          { token: 'panda', pose: 'clap', dice: [STUCK, { face: 6 }] },
        ],
      },
    },
  ],
  labels: ({ dice, stuckFaces, scoring, turns, target }) => ({
    go: [
      t('mud.lab.diceCount', { dice }),
      t('mud.lab.stuckFaces', { faces: { anyOf: stuckFaces } }),
      t(scoring === 'gentle' ? 'mud.gentle' : 'common.classic'),
    ],
    end: target === undefined ? t('mud.lab.turnCount', { turns }) : t('mud.toTarget', { target }),
    note: scoring === 'gentle' ? t('mud.lab.gentleMeans') : undefined,
  }),
  better: 'higher',
  rarity,
  columnWidth: 5,
  classGoes: {
    loadPupil: () => import('./Pupil.svelte'),
    aspect: 1.15,
    star: 'last',
    rest: 1_500,
    doneSound: { name: 'splat' },
  },
}
