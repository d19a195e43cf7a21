<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import Empty from '../ui/Empty.svelte'

  let progress = $state.raw<{ done: number; total: number }>()
  $effect(() => bridge.onEvent((event) => event.type === 'upgrading' && (progress = event)))
</script>

{#if progress}
  <main>
    <Empty token="owl" title={t('app.upgrading')}>
      <progress aria-label={t('transfer.progress')} max={progress.total} value={progress.done}
      ></progress>
      <p>{t('transfer.gamesDone', progress)}</p>
      <p class="soft">{t('app.upgradingHint')}</p>
    </Empty>
  </main>
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: min(30rem, 90%);
    place-content: center;
    height: 100%;
  }

  progress {
    width: 80%;
  }
</style>
