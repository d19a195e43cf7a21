<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../../../state/bridge'
  import type { SheetProps } from '../../../state/printing.svelte'
  import { query } from '../../../state/query.svelte'
  import { saved } from '../../../state/saved.svelte'
  import { toasts } from '../../../state/toasts.svelte'
  import ReviewPage from './ReviewPage.svelte'

  const { kind, id }: SheetProps = $props()

  const latest = query(() =>
    id ? undefined : bridge.listGames({ kind, groupId: saved.groupId, limit: 1 }),
  )
  const gameId = $derived(id ?? latest.value?.games[0]?.id)
  const opened = query(() => (gameId ? bridge.openGame({ gameId }) : undefined))

  $effect(() => {
    if (latest.value && !gameId)
      toasts.problem(t('print.review.none', { game: t(`${kind}.title`) }))
  })
</script>

{#if opened.value}<ReviewPage {...opened.value} />{/if}
