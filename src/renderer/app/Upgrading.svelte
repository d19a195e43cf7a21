<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import Waiting from '../ui/Waiting.svelte'

  let progress = $state.raw<{ done: number; total: number }>()
  $effect(() => bridge.onEvent((event) => event.type === 'upgrading' && (progress = event)))
</script>

{#if progress}
  <main>
    <Waiting title={t('app.upgrading')} {progress}>
      <p>{t('transfer.gamesDone', progress)}</p>
      <p class="soft">{t('app.upgradingHint')}</p>
    </Waiting>
  </main>
{/if}

<style>
  main {
    height: 100%;
  }
</style>
