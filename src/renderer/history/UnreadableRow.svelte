<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-alert'
  import type { UnreadableGame } from '@shared/game'
  import { bridge, orTell } from '../state/bridge'
  import { time } from '../state/format'

  const { game }: { game: UnreadableGame } = $props()
</script>

<li class="card row">
  <Warning />
  <span class="soft">{time(game.startedAt)}</span>
  <p>{game.message}</p>
  {#if game.problem === 'damaged'}
    <button data-once onclick={() => orTell(bridge.setGameAside({ gameId: game.id }))}>
      Set aside as a file
    </button>
  {/if}
</li>

<style>
  li {
    padding: 0.5rem 0.5rem 0.5rem 1rem;
  }

  p {
    flex: 1 1 15rem;
  }
</style>
