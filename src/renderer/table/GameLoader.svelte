<script lang="ts">
  import { getAbortSignal, type Snippet } from 'svelte'
  import type { Progress } from '@shared/bridge/events'
  import { t } from '@shared/messages'
  import type { OpenGame } from '@shared/model/frames'
  import { groupOf } from '@shared/model/group'
  import { bridge, runTask } from '../state/bridge'
  import { link, navigation } from '../state/navigation.svelte'
  import { saved } from '../state/saved.svelte'
  import Waiting from '../ui/Waiting.svelte'

  const { gameId, children }: { gameId: string; children: Snippet<[OpenGame]> } = $props()

  /** Milliseconds. A bar that came and went sooner would only flicker. */
  const PROGRESS_DELAY = 400
  let progress = $state.raw<Progress>()

  const opening = $derived.by(() => {
    const began = performance.now()
    return runTask((taskId) => bridge.openGame({ gameId }, taskId), {
      signal: getAbortSignal(),
      onProgress: (latest) => performance.now() - began > PROGRESS_DELAY && (progress = latest),
    })
  })

  /**
   * This stays mounted until the next screen loads, and must not undo a switch of group meanwhile.
   */
  function showGroupOf({ game }: OpenGame) {
    if (navigation.route.id === gameId) saved.showGroup(groupOf(game))
  }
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
