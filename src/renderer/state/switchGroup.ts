import { navigation, type Screen } from './navigation.svelte'
import { saved } from './saved.svelte'

/** These screens show one group's game or player, so switching group leaves them. */
const PARENT_SCREENS: Partial<Record<Screen, Screen>> = {
  game: 'play',
  review: 'history',
  player: 'players',
  records: 'standings',
}

export function switchGroup(groupId: string): void {
  if (groupId === saved.groupId) return
  const screen = PARENT_SCREENS[navigation.route.screen]
  if (screen) navigation.go(screen)
  saved.showGroup(groupId)
}
