import type { Component } from 'svelte'
import type { Kind } from '@shared/games'
import type { Sheet } from '@shared/printing'
import type { SheetProps } from '../state/printing.svelte'

type Load = (kind: Kind) => Promise<{ default: Component<SheetProps> }>

export const SHEETS: Record<Sheet, Load> = {
  rulesCard: () => import('./RulesCard.svelte'),
}

/** These need only a game and its rules, so Print offers them from every screen. */
export const GENERAL_SHEETS: [Sheet, ...Sheet[]] = ['rulesCard']
