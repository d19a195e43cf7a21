import { navigation, type Screen } from './navigation.svelte'
import { saved } from './saved.svelte'

/** A game or a player is of one group, so a switch leads back to where the next is chosen. */
const WAY_BACK: Partial<Record<Screen, Screen>> = {
  game: 'play',
  review: 'history',
  player: 'players',
  records: 'players',
}

export function switchGroup(groupId: string): void {
  if (groupId === saved.groupId) return
  const screen = WAY_BACK[navigation.route.screen]
  if (screen) navigation.go(screen)
  saved.showGroup(groupId)
}
