import { CLASSIC } from '@shared/games'
import { t } from '@shared/messages'
import type { GameView } from '../view'
import { beats } from './beats'
import Board from './Board.svelte'
import HowToPlay from './HowToPlay.svelte'
import { lab } from './lab'
import { caption, cheers, describeRules, luckWords, narrate } from './narration'
import RulesForm from './RulesForm.svelte'
import { speak } from './speech'
import Turns from './Turns.svelte'

const figure = (points: number) => t('mud.points', { points })

export const mudView: GameView<'mud'> = {
  ...{ Board, SeatDetail: Turns, HowToPlay, RulesForm },
  ...{ beats, speak, narrate, caption, cheers, luckWords, describeRules },
  callKeys: () => [],
  presets: () => [
    { name: t('common.classic'), rules: CLASSIC.mud },
    { name: t('mud.gentle'), rules: { ...CLASSIC.mud, scoring: 'gentle' } },
    { name: t('mud.quick'), rules: { ...CLASSIC.mud, turns: 1 } },
  ],
  randomStarter: true,
  hasBanner: true,
  bests: () => [
    { feat: 'turn', name: t('mud.bestTurn'), figure },
    { feat: 'game', name: t('mud.bestGame'), figure },
  ],
  lab,
}
