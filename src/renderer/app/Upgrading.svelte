<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { saved } from '../state/saved.svelte'
  import Waiting from '../ui/Waiting.svelte'

  let progress = $state.raw<{ done: number; total: number }>()
  $effect(() =>
    bridge.onEvent((event) => {
      // The settings cannot be asked for yet, so this is in the system's language.
      if (event.type === 'upgrading') void saved.followLanguage().then(() => (progress = event))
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
