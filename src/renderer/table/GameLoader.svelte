<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { OpenGame } from '@shared/frames'
  import { groupOf } from '@shared/group'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { link, navigation } from '../state/navigation.svelte'
  import { saved } from '../state/saved.svelte'
  import Waiting from '../ui/Waiting.svelte'

  const { gameId, children }: { gameId: string; children: Snippet<[OpenGame]> } = $props()
  const opening = $derived(bridge.openGame({ gameId }))

  $effect(() => {
    const request = { gameId }
    let isAnswered = false
    void opening.then(() => (isAnswered = true))
    return () => isAnswered || void bridge.stopOpening(request)
  })

  /** A screen stays until the next has loaded, and must not undo the switch that it is leaving for. */
  function showGroupOf({ game }: OpenGame) {
    if (navigation.route.id === gameId) saved.showGroup(groupOf(game))
  }

  /** Milliseconds. A bar that came and went sooner would only flicker. */
  const A_MOMENT = 400
  let progress = $state.raw<{ done: number; total: number }>()
  $effect(() => {
    const began = performance.now()
    return bridge.onEvent((event) => {
      const isOurs = event.type === 'opening' && event.gameId === gameId
      if (isOurs && performance.now() - began > A_MOMENT) progress = event
    })
  })
</script>

{#await opening}
  {#if progress}
    <Waiting title={t('table.opening')} {progress}>
      <p class="soft" role="status">{t('table.openingHint')}</p>
    </Waiting>
  {/if}
{:then result}
  {#if result.ok}
    <div class="game" {@attach () => showGroupOf(result.value)}>
      {@render children(result.value)}
    </div>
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
