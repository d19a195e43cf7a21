<script lang="ts">
  import { t } from '@shared/messages'
  import { checkerState } from './state.svelte'

  const { progress } = $derived(checkerState)
</script>

<progress aria-hidden="true" {...progress?.done ? { value: progress.done / progress.total } : {}}
></progress>
{#if progress && progress.total > 1}
  <span class="soft" aria-hidden="true">
    {t('checker.progress', { done: progress.done, total: progress.total })}
  </span>
  <button onclick={checkerState.stop}>{t('checker.stop')}</button>
{/if}
