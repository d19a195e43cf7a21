import { CLASSIC, GAMES } from '@shared/games'
import { t } from '@shared/messages'
import type { GameView } from '../view'
import { beats } from './beats'
import Board from './Board.svelte'
import Guesses from './Guesses.svelte'
import HowToPlay from './HowToPlay.svelte'
import Icon from './Icon.svelte'
import { lab } from './lab'
import { luckChart, describeLuck } from './luck'
import { caption, cheers, describeRules, narrate, speak } from './narration'
import RulesForm from './RulesForm.svelte'
import { story } from './story'
import Tray from './Tray.svelte'

export const raceView: GameView<'race'> = {
  ...{ Board, Tray, Guesses, HowToPlay, Icon, RulesForm },
  ...{ beats, speak, narrate, caption, cheers, describeRules },
  ...{ luckChart, describeLuck },
  guessKeys: () =>
    GAMES.race.guesses.map((guess) => ({
      key: t('race.callKey', { call: guess }),
      action: t('race.callAction', { call: guess }),
    })),
  presets: () => [
    { name: t('common.classic'), rules: CLASSIC.race },
    { name: t('race.fairFinish'), rules: { ...CLASSIC.race, finish: 'furthest' } },
  ],
  randomStarter: false,
  hasBanner: false,
  bests: () => [
    { key: 'game', name: t('race.fastest'), figure: (turns) => t('race.turns', { turns }) },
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
