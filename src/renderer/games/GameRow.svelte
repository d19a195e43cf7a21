<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
  import type { GameListing } from '@shared/game'
  import { t } from '@shared/messages'
  import { bridge, orTell } from '../state/bridge'
  import { link } from '../state/navigation.svelte'
  import { toasts } from '../state/toasts.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import GameSummary from './GameSummary.svelte'

  const { game }: { game: GameListing } = $props()

  async function remove() {
    const gameId = game.id
    if ((await orTell(bridge.deleteGame({ gameId }))) === undefined) return
    toasts.offerUndo(t('history.deleted'), () => orTell(bridge.undeleteGame({ gameId })))
  }
</script>

<GameSummary {game} href={link('review', game.id)}>
  {#if !game.winners}<a class="button primary" href={link('game', game.id)}>
      {t('history.continue')}
    </a>{/if}
  <IconButton
    icon={Trash}
    label={game.winners ? t('history.delete') : t('history.abandon')}
    onclick={remove}
    data-once
  />
</GameSummary>
