import type { Component } from 'svelte'
import Setup from '../setup/Setup.svelte'
import type { navigation, Screen } from '../state/navigation.svelte'

export type ScreenComponent = Component<{ id: string }>
type DialogName = NonNullable<typeof navigation.dialog>
type Load<Loaded> = () => Promise<{ default: Loaded }>

/** For a screen that has no use for the id in its address. */
const plain = (load: Load<Component>): Load<ScreenComponent> => load

/** Launch needs only the set-up. Every other screen's code loads when it is first opened. */
export const SCREENS: Record<Screen, Load<ScreenComponent>> = {
  play: plain(() => Promise.resolve({ default: Setup })),
  game: () => import('../table/GameScreen.svelte'),
  demo: plain(() => import('../table/Demonstration.svelte')),
  knockout: () => import('../knockout/KnockoutScreen.svelte'),
  review: () => import('../review/ReviewScreen.svelte'),
  history: plain(() => import('../history/History.svelte')),
  deleted: plain(() => import('../bin/Bin.svelte')),
  players: plain(() => import('../players/Players.svelte')),
  player: () => import('../players/Profile.svelte'),
  standings: plain(() => import('../players/Standings.svelte')),
  records: () => import('../players/Records.svelte'),
  lab: plain(() => import('../lab/Lab.svelte')),
  check: plain(() => import('../check/Check.svelte')),
  settings: plain(() => import('../settings/Settings.svelte')),
}

export const DIALOGS: Record<DialogName, Load<Component<{ onclose: () => void }>>> = {
  howToPlay: () => import('../table/HowToPlay.svelte'),
  print: () => import('../print/Print.svelte'),
  shortcuts: () => import('../settings/Shortcuts.svelte'),
  about: () => import('../settings/About.svelte'),
}
