import { CLASSIC, GAMES } from '@shared/games'
import { t } from '@shared/messages'
import type { GameView } from '../view'
import { beats } from './beats'
import Board from './Board.svelte'
import Calls from './Calls.svelte'
import HowToPlay from './HowToPlay.svelte'
import { lab } from './lab'
import { luckChart, luckWords } from './luck'
import { caption, cheers, describeRules, narrate } from './narration'
import RulesForm from './RulesForm.svelte'
import { speak } from './speech'
import { story } from './story'
import Tray from './Tray.svelte'

export const raceView: GameView<'race'> = {
  ...{ Board, Tray, Calls, HowToPlay, RulesForm },
  ...{ beats, speak, narrate, caption, cheers, describeRules },
  ...{ luckChart, luckWords },
  callKeys: () =>
    GAMES.race.calls.map((call) => ({
      key: t('race.callKey', { call }),
      action: t('race.callAction', { call }),
    })),
  presets: () => [
    { name: t('common.classic'), rules: CLASSIC.race },
    { name: t('race.fairFinish'), rules: { ...CLASSIC.race, finish: 'furthest' } },
  ],
  randomStarter: false,
  hasBanner: false,
  bests: () => [
    { feat: 'game', name: t('race.fastest'), figure: (turns) => t('race.turns', { turns }) },
  ],
  lab,
  story,
  equipment: () => t('race.paper.equipment'),
  sheets: {
    scoreSheet: () => import('./ScoreSheet.svelte'),
    board: () => import('./PaperBoard.svelte'),
    worksheet: () => import('./Predictions.svelte'),
  },
}
