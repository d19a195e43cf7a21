<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
  import { t } from '@shared/messages'
  import type { GameListing } from '@shared/model/game'
  import { moveToBin } from '../state/bin'
  import { link } from '../state/navigation.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import GameSummary from './GameSummary.svelte'

  const { game }: { game: GameListing } = $props()

  const remove = () => moveToBin({ type: 'game', id: game.id }, t('history.deleted'))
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
