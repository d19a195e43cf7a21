import type { Request } from '@shared/contract'
import type { Game } from '@shared/game'
import { rotate } from '@shared/lists'
import type { Variant } from '@shared/rules'
import { bridge, orTell } from '../app/bridge'
import { navigation } from '../app/navigation.svelte'
import { saved } from '../app/saved.svelte'
import { toasts } from '../app/toasts.svelte'

/** What the header, the menu and How to play know about the screen's game. */
class OnTable {
  game = $state.raw<Game | null>(null)
  /** The rules in play, or those being chosen. */
  variant = $state.raw<Variant | null>(null)
  caption = $state('')
}

export const onTable = new OnTable()

let isStarting = false

/** A double click starts one game. */
export async function startGame(request: Request<'startGame'>): Promise<void> {
  if (isStarting) return
  isStarting = true
  const opened = await orTell(bridge.startGame(request))
  isStarting = false
  if (opened) navigation.go('game', opened.game.id)
}

/** The same game again, with the next player starting. */
export async function rematch(game: Variant & Pick<Game, 'seats' | 'dice'>): Promise<void> {
  if (game.seats.some((id) => saved.sitter(id).token === 'former')) {
    return toasts.problem('One of these players has been deleted. Choose a new line-up under Play.')
  }
  await startGame({ ...game, seats: rotate(game.seats, 1) })
}
