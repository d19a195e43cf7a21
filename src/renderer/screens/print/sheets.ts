import type { Component } from 'svelte'
import type { Kind } from '@shared/games'
import type { Sheet } from '@shared/model/print'
import type { GameSheet } from '../../games/view'
import { viewOf } from '../../games/views'
import type { SheetProps } from '../../state/printing.svelte'

type Load = (kind: Kind) => Promise<{ default: Component<SheetProps> }>

const gamesOwn =
  (sheet: GameSheet): Load =>
  (kind) =>
    viewOf(kind).sheets[sheet]()

export const SHEETS: Record<Sheet, Load> = {
  scoreSheet: gamesOwn('scoreSheet'),
  board: gamesOwn('board'),
  worksheet: gamesOwn('worksheet'),
  review: () => import('../history/review/ReviewSheet.svelte'),
  bracket: () => import('../knockout/BracketSheet.svelte'),
  rulesCard: () => import('./RulesCard.svelte'),
  classChart: () => import('../lab/experiment/ClassChart.svelte'),
}

/** These need only a game and its rules, so Print offers them from every screen. */
export const GENERAL_SHEETS: [Sheet, ...Sheet[]] = ['scoreSheet', 'board', 'rulesCard', 'worksheet']
