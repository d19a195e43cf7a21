<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { OpenGame } from '@shared/frames'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { link } from '../state/navigation.svelte'

  const { gameId, children }: { gameId: string; children: Snippet<[OpenGame]> } = $props()
  const opening = $derived(bridge.openGame({ gameId }))
</script>

{#await opening then result}
  {#if result.ok}
    <div class="game">{@render children(result.value)}</div>
  {:else}
    <div class="page">
      <h1>{result.message}</h1>
      <p><a class="button" href={link('history')}>{t('table.goToHistory')}</a></p>
    </div>
  {/if}
{/await}

<style>
  .game {
    height: 100%;
  }
</style>
