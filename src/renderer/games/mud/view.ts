import { CLASSIC } from '@shared/games'
import { t } from '@shared/messages'
import type { GameView } from '../view'
import { beats, sound } from './beats'
import Board from './Board.svelte'
import HowToPlay from './HowToPlay.svelte'
import { lab } from './lab'
import Log from './Log.svelte'
import { caption, cheers, describeRules, luckWords, narrate } from './narration'
import Poster from './Poster.svelte'
import RulesForm from './RulesForm.svelte'
import Scorecard from './Scorecard.svelte'

const figure = (points: number) => t('mud.points', { points })

export const mudView: GameView<'mud'> = {
  ...{ Board, Scorecard, Log, Poster, HowToPlay, RulesForm },
  ...{ beats, sound, narrate, caption, cheers, luckWords, describeRules },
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
