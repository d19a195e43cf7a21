import type { Request } from '@shared/bridge'
import type { Variant } from '@shared/games'
import { rotate } from '@shared/lists'
import { t } from '@shared/messages'
import type { Game } from '@shared/model/game'
import { groupOf } from '@shared/model/group'
import type { Failure } from '@shared/model/result'
import { bridge } from '../state/bridge'
import { navigation } from '../state/navigation.svelte'
import { saved } from '../state/saved.svelte'
import { toasts } from '../state/toasts.svelte'

let isStarting = false

/** Goes to the new game's table, or gives the refusal. A double click starts one game. */
export async function startGame(request: Request<'startGame'>): Promise<Failure | null> {
  if (isStarting) return null
  isStarting = true
  const result = await bridge.startGame(request)
  isStarting = false
  if (!result.ok) return result
  navigation.go('game', result.value.game.id)
  return null
}

/** The class may have been switched since the match began. */
export function backToKnockout(game: Game, knockoutId: string): void {
  void saved.change({ groupId: groupOf(game) })
  navigation.go('knockout', knockoutId)
}

/** The same game again, with the next player starting. */
export async function rematch(game: Variant & Pick<Game, 'seats' | 'dice'>): Promise<void> {
  if (game.seats.some((id) => saved.participant(id).token === 'former')) {
    return toasts.problem(t('table.cannotRematch'))
  }
  const refusal = await startGame({ ...game, seats: rotate(game.seats, 1) })
  if (refusal) toasts.problem(refusal.message)
}
