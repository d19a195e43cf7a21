import { CLASSIC } from '@shared/games'
import { lasting } from '@shared/games/mud'
import { t } from '@shared/messages'
import type { GameView } from '../view'
import { beats } from './beats'
import Board from './Board.svelte'
import HowToPlay from './HowToPlay.svelte'
import Icon from './Icon.svelte'
import { lab } from './lab'
import { luckChart, describeLuck } from './luck'
import { caption, cheers, describeRules, narrate, speak } from './narration'
import Pile from './Pile.svelte'
import RulesForm from './RulesForm.svelte'
import Scorecard from './Scorecard.svelte'
import { story } from './story'

const figure = (points: number) => t('mud.points', { points })

export const mudView: GameView<'mud'> = {
  ...{ Board, SeatDetail: Scorecard, Pile, HowToPlay, Icon, RulesForm },
  ...{ beats, speak, narrate, caption, cheers, luckChart, describeLuck, describeRules },
  guessKeys: () => [],
  presets: () => [
    { name: t('common.classic'), rules: CLASSIC.mud },
    { name: t('mud.gentle'), rules: { ...CLASSIC.mud, scoring: 'gentle' } },
    { name: t('mud.quick'), rules: lasting(CLASSIC.mud, { turns: 1 }) },
    ...[100, 500].map((target) => ({
      name: t('mud.toTarget', { target }),
      rules: lasting(CLASSIC.mud, { target }),
    })),
    { name: t('mud.fourDice'), rules: { dice: 4, stuckFaces: [5], target: 50, scoring: 'gentle' } },
  ],
  randomStarter: true,
  hasBanner: true,
  bests: () => [
    { key: 'turn', name: t('mud.bestTurn'), figure },
    { key: 'game', name: t('mud.bestGame'), figure },
  ],
  lab,
  story,
  equipment: (rules) => t('mud.paper.equipment', rules),
  sheets: {
    scoreSheet: () => import('./ScoreSheet.svelte'),
    board: () => import('./Mat.svelte'),
    worksheet: () => import('./Predictions.svelte'),
  },
}
