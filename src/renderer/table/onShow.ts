import type { Game } from '@shared/game'
import { bridge } from '../state/bridge'
import { navigation } from '../state/navigation.svelte'

/** The game that the address names, at the table or in review. */
export async function gameOnShow(): Promise<Game | undefined> {
  const { screen, id } = navigation.route
  if (screen !== 'game' && screen !== 'review') return undefined
  const opened = await bridge.openGame({ gameId: id })
  return opened.ok ? opened.value.game : undefined
}
