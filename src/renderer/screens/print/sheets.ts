import type { Component } from 'svelte'
import { isComparison } from '@shared/model/lab'
import type { Sheet } from '@shared/model/print'
import type { GameSheet } from '../../games/view'
import { viewOf } from '../../games/views'
import type { SheetProps } from '../../state/printing.svelte'

type Load = (props: SheetProps) => Promise<{ default: Component<SheetProps> }>

const gamesOwn =
  (sheet: GameSheet): Load =>
  ({ kind }) =>
    viewOf(kind).sheets[sheet]()

/** A lesson that compares has a worksheet of its own. */
export const hasOwnWorksheet = ({ question }: Pick<SheetProps, 'question'> = {}) =>
  question !== undefined && isComparison({ question })

export const SHEETS: Record<Sheet, Load> = {
  scoreSheet: gamesOwn('scoreSheet'),
  board: gamesOwn('board'),
  worksheet: (props) =>
    hasOwnWorksheet(props) ? import('../lab/ComparisonSheet.svelte') : gamesOwn('worksheet')(props),
  review: () => import('../history/review/ReviewSheet.svelte'),
  bracket: () => import('../knockout/BracketSheet.svelte'),
  rulesCard: () => import('./RulesCard.svelte'),
  classChart: () => import('../lab/experiment/ClassChart.svelte'),
}

/** These need only a game and its rules, so Print offers them from every screen. */
export const GENERAL_SHEETS: [Sheet, ...Sheet[]] = ['scoreSheet', 'board', 'rulesCard', 'worksheet']
