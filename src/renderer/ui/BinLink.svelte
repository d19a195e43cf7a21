<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { link } from '../state/navigation.svelte'
  import { liveQuery } from '../state/query.svelte'

  const bin = liveQuery(() => bridge.listBin({ mostGames: 0 }))
</script>

{#if bin.value?.count}
  <a class="button quiet" href={link('deleted')}><Trash /> {t('bin.title')}</a>
{/if}
