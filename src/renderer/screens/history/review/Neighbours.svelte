<script lang="ts">
  import Previous from '@lucide/svelte/icons/arrow-up'
  import Next from '@lucide/svelte/icons/arrow-down'
  import { t } from '@shared/messages'
  import { bridge } from '../../../state/bridge'
  import { navigation } from '../../../state/navigation.svelte'
  import { query } from '../../../state/query.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { gameList } from '../gameList.svelte'

  const { gameId }: { gameId: string } = $props()

  const ids = $derived(gameList.loaded?.rows.flatMap((row) => ('problem' in row ? [] : row.id)))
  const place = $derived(ids?.indexOf(gameId) ?? -1)
  const adjacent = query(() => (place < 0 ? bridge.adjacentGames({ gameId }) : undefined))
  const [previous, next] = $derived(
    place < 0
      ? [adjacent.value?.newerId, adjacent.value?.olderId]
      : [ids?.[place - 1], ids?.[place + 1]],
  )

  $effect(() => {
    gameList.visitedId = gameId
    if (place >= 0 && !next && gameList.loaded?.cursor) void gameList.loadMore()
  })
</script>

<!-- They step through History's list, as it is filtered and sorted. From a game that it does not show, they go by date. -->
<IconButton
  icon={Previous}
  label={t('review.previousGame')}
  disabled={!previous}
  onclick={() => navigation.go('review', previous)}
/>
<IconButton
  icon={Next}
  label={t('review.nextGame')}
  disabled={!next}
  onclick={() => navigation.go('review', next)}
/>
