<script lang="ts">
  import { UPGRADE_TASK, type Progress } from '@shared/bridge/events'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { saved } from '../state/saved.svelte'
  import Waiting from '../ui/Waiting.svelte'

  let progress = $state.raw<Progress>()
  $effect(() =>
    bridge.onEvent((event) => {
      // The settings cannot be read yet, so this uses the system's language.
      if (event.type === 'progress' && event.taskId === UPGRADE_TASK)
        void saved.followLanguage().then(() => (progress = event.progress))
    }),
  )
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
