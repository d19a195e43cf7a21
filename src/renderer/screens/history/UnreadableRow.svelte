<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-alert'
  import { t } from '@shared/messages'
  import type { UnreadableGame } from '@shared/model/game'
  import { bridge, orToast } from '../../state/bridge'
  import { time } from '../../state/format'

  const { game }: { game: UnreadableGame } = $props()
</script>

<li class="card row">
  <Warning />
  <span class="soft">{time(game.startedAt)}</span>
  <p>{game.message}</p>
  {#if game.problem !== 'our-fault'}
    <button data-once onclick={() => orToast(bridge.setGameAside({ gameId: game.id }))}>
      {t('history.setAside')}
    </button>
  {/if}
</li>

<style>
  li {
    padding-block: var(--space-s);
    padding-inline: var(--space-l) var(--space-s);
  }

  p {
    flex: 1 1 15rem;
  }
</style>
