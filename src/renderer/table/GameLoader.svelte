<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { OpenGame } from '@shared/frames'
  import { bridge } from '../state/bridge'
  import { link } from '../state/navigation.svelte'
  import { onTable } from './onTable.svelte'

  const { gameId, children }: { gameId: string; children: Snippet<[OpenGame]> } = $props()
  const opening = $derived(bridge.openGame({ gameId }))

  const announce =
    ({ game }: OpenGame) =>
    () => {
      onTable.game = onTable.variant = game
      return () => {
        onTable.game = onTable.variant = null
        onTable.caption = ''
      }
    }
</script>

{#await opening then result}
  {#if result.ok}
    <div class="game" {@attach announce(result.value)}>{@render children(result.value)}</div>
  {:else}
    <div class="page">
      <h1>{result.message}</h1>
      <p><a class="button" href={link('history')}>Go to History</a></p>
    </div>
  {/if}
{/await}

<style>
  .game {
    height: 100%;
  }
</style>
