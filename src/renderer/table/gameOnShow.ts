import type { GameListing } from '@shared/model/game'
import { bridge } from '../state/bridge'
import { navigation } from '../state/navigation.svelte'

/** The game that the address names, at the table or in review. */
export async function gameOnShow(): Promise<GameListing | undefined> {
  const { screen, id } = navigation.route
  if (screen !== 'game' && screen !== 'review') return undefined
  const found = await bridge.findGame({ gameId: id })
  return found.ok ? found.value : undefined
}
