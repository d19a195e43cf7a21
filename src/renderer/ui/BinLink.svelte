<script lang="ts">
  import Restore from '@lucide/svelte/icons/archive-restore'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { link } from '../state/navigation.svelte'
  import { liveQuery } from '../state/query.svelte'

  const bin = liveQuery(() => bridge.listBin({ mostGames: 0 }))
</script>

{#if bin.value?.count}
  <a class="button quiet" href={link('deleted')}><Restore /> {t('bin.title')}</a>
{/if}
