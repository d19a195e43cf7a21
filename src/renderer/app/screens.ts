import type { Component } from 'svelte'
import Setup from '../screens/play/Setup.svelte'
import type { navigation, Screen } from '../state/navigation.svelte'

export type ScreenComponent = Component<{ id: string }>
type DialogName = NonNullable<typeof navigation.dialog>
type Load<Loaded> = () => Promise<{ default: Loaded }>

const plain = (load: Load<Component>): Load<ScreenComponent> => load

/** Launch needs only the set-up. Every other screen's code loads when it is first opened. */
export const SCREENS: Record<Screen, Load<ScreenComponent>> = {
  play: plain(() => Promise.resolve({ default: Setup })),
  game: () => import('../table/GameScreen.svelte'),
  demo: plain(() => import('../table/Demonstration.svelte')),
  knockout: () => import('../screens/knockout/KnockoutScreen.svelte'),
  review: () => import('../screens/history/review/ReviewScreen.svelte'),
  history: plain(() => import('../screens/history/History.svelte')),
  deleted: plain(() => import('../screens/bin/Bin.svelte')),
  players: plain(() => import('../screens/players/Players.svelte')),
  player: () => import('../screens/players/Profile.svelte'),
  meadow: plain(() => import('../screens/players/OurMeadow.svelte')),
  standings: plain(() => import('../screens/history/results/Standings.svelte')),
  records: () => import('../screens/history/results/Records.svelte'),
  lab: () => import('../screens/lab/Lab.svelte'),
  check: plain(() => import('../screens/checker/Check.svelte')),
  settings: plain(() => import('../screens/settings/Settings.svelte')),
  help: () => import('../screens/help/Help.svelte'),
}

export const DIALOGS: Record<DialogName, Load<Component<{ onclose: () => void }>>> = {
  howToPlay: () => import('../table/HowToPlay.svelte'),
  print: () => import('../screens/print/Print.svelte'),
  shortcuts: () => import('../screens/settings/Shortcuts.svelte'),
  about: () => import('../screens/settings/About.svelte'),
}
